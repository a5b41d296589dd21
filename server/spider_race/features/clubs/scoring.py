"""A season's months and points."""

import re
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from typing import NamedTuple

from spider_race.features.clubs.refusals import ClubRefusal
from spider_race.features.daily.days import day_at
from spider_race.race.ranking import Ranking
from spider_race.refusal import RefusedError

# Members with their keys on the daily's leaderboard, lower for better.
DayResults = list[tuple[str, int]]


class SeasonPlace(NamedTuple):
    player: str
    points: int
    place: int


def points_of_day(results: DayResults) -> dict[str, int]:
    """Gives each member a point for an ended attempt, and one for each member behind them."""
    ranking = Ranking(key for _, key in results)
    return {player: 1 + ranking.points(key) for player, key in results}


def table_of(points: Mapping[str, int], members: Iterable[str] = ()) -> list[SeasonPlace]:
    """Equal points share a place. Members without points come last."""
    everybody = dict.fromkeys(members, 0) | dict(points)
    ranking = Ranking(-total for total in everybody.values())
    in_order = sorted(everybody.items(), key=lambda each: -each[1])
    return [SeasonPlace(player, total, ranking.place(-total)) for player, total in in_order]


def month_at(wall: int) -> str:
    return day_at(wall)[:7]


def add_months(month: str, by: int) -> str:
    year, index = divmod(int(month[:4]) * 12 + int(month[5:]) - 1 + by, 12)
    return f"{year:04}-{index + 1:02}"


def month_start(month: str) -> int:
    """Returns the month's first moment in UTC, in Unix milliseconds."""
    return int(datetime(int(month[:4]), int(month[5:]), 1, tzinfo=UTC).timestamp()) * 1000


def checked_month(typed: str, this_month: str) -> str:
    if not typed.strip():
        return this_month
    parts = re.fullmatch(r"([1-9]\d{3})-(0?[1-9]|1[0-2])", typed.strip(), re.ASCII)
    month = parts and f"{parts[1]}-{int(parts[2]):02}"
    if not month or month > this_month:
        raise RefusedError(ClubRefusal.BAD_MONTH)
    return month
