from spider_race.refusal import Reason


class FairPlayRefusal(Reason):
    FAIR_PLAY_IS_OFF = "not_allowed", "This server runs with --no-fair-play."
    NOT_HELD = "not_found", "That result is not held."
    RESULT_IS_STRUCK = "not_allowed", "That result has been struck, which is for good."
