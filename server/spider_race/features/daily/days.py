"""The days of the daily: UTC dates, written as 2030-06-15."""

import re
from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from spider_race.features.daily.refusals import DailyRefusal
from spider_race.refusal import RefusedError
from spider_race.runtime.clock import DAY_MS
from spider_race.strategy.grading import Grade, Grades

_EPOCH = date(1970, 1, 1)
_GRADES_FROM_MONDAY: Grades = ("easy", "easy", "normal", "normal", "normal", "hard", "hard")


class Streaks(NamedTuple):
    current: int
    best: int


def day_at(wall: int) -> str:
    return (_EPOCH + timedelta(wall // DAY_MS)).isoformat()


def day_number(day: str) -> int:
    """Returns the number of days since 1970."""
    return (date.fromisoformat(day) - _EPOCH).days


def end_of(day: str) -> int:
    """Returns the day's end as Unix time, in milliseconds."""
    return (day_number(day) + 1) * DAY_MS


def grade_of_day(day: str) -> Grade:
    return _GRADES_FROM_MONDAY[date.fromisoformat(day).weekday()]


def checked_day(typed: str | None, today: str) -> str:
    if not typed or not typed.strip():
        return today
    parts = re.fullmatch(r"(\d{4})-(\d\d?)-(\d\d?)", typed.strip())
    try:
        day = date(*map(int, parts.groups())).isoformat() if parts else None
    except ValueError:
        day = None
    if day is None:
        raise RefusedError(DailyRefusal.BAD_DATE)
    if day > today:
        raise RefusedError(DailyRefusal.FUTURE_DATE, f"That day hasn't come: in UTC it is {today}.")
    return day


def streaks(days_played: Iterable[int], today: int) -> Streaks:
    """Counts streaks of day numbers. A streak is alive until a whole day has been missed."""
    length_by_last_day: dict[int, int] = {}
    for day in sorted(days_played):
        length_by_last_day[day] = length_by_last_day.get(day - 1, 0) + 1
    current = length_by_last_day.get(today) or length_by_last_day.get(today - 1, 0)
    return Streaks(current, max(length_by_last_day.values(), default=0))
