"""A season's months and points."""

import re
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from typing import NamedTuple

from spider_race.features.clubs.refusals import ClubRefusal
from spider_race.features.daily.days import day_at
from spider_race.race.ranking import Ranking
from spider_race.refusal import RefusedError

ROWS_SHOWN = 20

# Members with their keys on the daily's leaderboard, lower for better.
DayResults = list[tuple[str, int]]


class SeasonPlace(NamedTuple):
    player: str
    points: int
    place: int


class Order:
    """Members by a key, lower for better. A place is worked out only for a row that is shown."""

    def __init__(self, keys: Mapping[str, int]) -> None:
        self.keys = keys
        self.players = sorted(keys, key=keys.__getitem__)
        self._ranking = Ranking(keys.values())

    def __len__(self) -> int:
        return len(self.players)

    def place_of(self, player: str) -> int:
        return self._ranking.place(self.keys[player])

    def top_and_own(self, player: str) -> list[str]:
        top = self.players[:ROWS_SHOWN]
        return [*top, player] if player in self.keys and player not in top else top


class SeasonTable(Order):
    """Equal points share a place. Members without points come last."""

    def __init__(self, points: Mapping[str, int], members: Iterable[str] = ()) -> None:
        super().__init__(dict.fromkeys(members, 0) | {p: -total for p, total in points.items()})

    def rows(self, players: Iterable[str]) -> list[SeasonPlace]:
        return [SeasonPlace(each, -self.keys[each], self.place_of(each)) for each in players]


def points_of_day(results: DayResults) -> dict[str, int]:
    """Gives each member a point for an ended attempt, and one for each member behind them."""
    ranking = Ranking(key for _, key in results)
    return {player: 1 + ranking.points(key) for player, key in results}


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
