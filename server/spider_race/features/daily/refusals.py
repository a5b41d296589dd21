"""The daily's refusals."""

from spider_race.refusal import Reason


class DailyRefusal(Reason):
    DAILY_EXPIRED = "not_allowed", "This attempt's day has ended. Today has a new deal."
    BAD_DATE = "bad_request", "A date is written as YYYY-MM-DD, and must exist."
    FUTURE_DATE = "bad_request", "That day hasn't come yet."
    NO_SUCH_DAILY = "not_found", "There was no daily on that day."
