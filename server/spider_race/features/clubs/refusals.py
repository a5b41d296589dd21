from spider_race.refusal import Reason


class ClubRefusal(Reason):
    NO_SUCH_CLUB = "not_found", "There is no such club, or you are not in it."
    NO_SUCH_MEMBER = "not_found", "That player is not in this club."
    OWNER_ONLY = "not_allowed", "Only the club's owner can do that."
    REMOVED_FROM_CLUB = "not_allowed", "The club's owner has removed you, and can let you back."
    CLUB_FULL = "room_full", "A club has 500 members at most."
    TOO_MANY_CLUBS = "not_allowed", "A player is in 10 clubs at most. Leave one first."
    BAD_MONTH = "bad_request", "A month is written as 2030-06, and must have begun."
