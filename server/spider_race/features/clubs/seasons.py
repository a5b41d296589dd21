"""A season is a month's points from the daily, among those who are members at its end."""

from collections import Counter, defaultdict
from collections.abc import Hashable
from dataclasses import dataclass
from functools import partial
from itertools import takewhile
from typing import NamedTuple

import msgspec
from cachetools import LRUCache

from spider_race.features.clubs.leaderboards import ROWS_KEPT, ClubLeaderboards, size_in_rows
from spider_race.features.clubs.queries import Club
from spider_race.features.clubs.scoring import (
    DayResults,
    SeasonTable,
    add_months,
    month_at,
    month_start,
    points_of_day,
)
from spider_race.features.daily.days import day_at
from spider_race.features.daily.service import Daily
from spider_race.runtime.clock import Clock
from spider_race.runtime.shared_cache import SharedCache
from spider_race.runtime.slices import in_slices
from spider_race.store.database import Database, statement
from spider_race.store.transactions import Transactions

MONTHS_OF_CHAMPIONS = 24
_CHAMPIONS_NAMED = 5  # of those who share a month's first place

# The results of those who were members at the time $5.
_RESULTS = """
    SELECT day, members.player, by_time FROM club_members AS members CROSS JOIN attempts
    WHERE club = $1 AND joined_at < $5 AND (left_at IS NULL OR left_at >= $5)
    AND attempts.player = members.player AND suits = $2 AND day >= $3 AND day < $4
    AND by_time + 0 IS NOT NULL
"""
# Stores nothing if `past_version` has risen since the season was read, as after a verdict.
_STORE_CROWNS = """
    INSERT INTO club_champions (club, suits, month, crowns)
    SELECT id, CAST($2 AS INTEGER), CAST($3 AS TEXT), CAST($4 AS TEXT) FROM clubs
    WHERE id = $1 AND past_version = $5 ON CONFLICT DO NOTHING
"""
_CROWNS = "SELECT month, crowns FROM club_champions WHERE club = $1 AND suits = $2 AND month >= $3"


class Crown(NamedTuple):
    """A first place in a final season, as `club_champions` stores it."""

    month: str
    player: str
    points: int
    firsts: int  # how many share that month's first place


@dataclass
class Seasons:
    database: Database
    transactions: Transactions
    leaderboards: ClubLeaderboards
    daily: Daily
    clock: Clock

    def __post_init__(self) -> None:
        self._tables: SharedCache[SeasonTable] = SharedCache(ROWS_KEPT, size_in_rows)
        self._crowns: LRUCache[Hashable, list[Crown]] = LRUCache(ROWS_KEPT, size_in_rows)

    async def table(self, club: Club, suits: int, month: str) -> SeasonTable:
        today = day_at(self.clock.wall())
        if month == today[:7]:
            work_out = partial(self._current_table, club, suits, today)
            return await self._tables.get((club.id, club.version, suits, today), work_out)
        if month < month_at(club.created_at):
            return SeasonTable({})
        return await self._table_before(club, suits, month, before_day=f"{add_months(month, 1)}-01")

    async def is_final(self, suits: int, month: str) -> bool:
        """A season is final once its last daily can no longer be played."""
        return not await self.daily.is_sealed(day_at(month_start(add_months(month, 1)) - 1), suits)

    async def champions(self, club: Club, suits: int) -> list[Crown]:
        """Returns the winners of final seasons, the latest first, and stores any that are new."""
        this_month, first = month_at(self.clock.wall()), month_at(club.created_at)
        key = club.id, club.past_version, suits, this_month
        if key in self._crowns:
            return self._crowns[key]
        earlier = (add_months(this_month, -back) for back in range(1, MONTHS_OF_CHAMPIONS + 1))
        months = list(takewhile(lambda month: month >= first, earlier))
        rows = await self.database.fetch(_CROWNS, club.id, suits, months[-1]) if months else ()
        stored, crowns = {row["month"]: row["crowns"] for row in rows}, []
        for month in months:
            if month in stored:
                crowns += msgspec.json.decode(stored[month], type=list[Crown])
            elif await self.is_final(suits, month):
                crowns += await self._store_crowns(club, suits, month)
        if len(stored) == len(months):
            self._crowns[key] = crowns
        return crowns

    async def _store_crowns(self, club: Club, suits: int, month: str) -> list[Crown]:
        table = await self.table(club, suits, month)
        firsts = table.rows(each for each in table.players if table.place_of(each) == 1)
        crowns = [Crown(month, *each[:2], len(firsts)) for each in firsts[:_CHAMPIONS_NAMED]]
        row = club.id, suits, month, msgspec.json.encode(crowns).decode(), club.past_version
        lock = statement("UPDATE clubs SET version = version WHERE id = $1", club.id)
        await self.transactions.commit(lock, statement(_STORE_CROWNS, *row))
        return crowns

    async def _current_table(self, club: Club, suits: int, today: str) -> SeasonTable:
        earlier = await self._table_before(club, suits, today[:7], before_day=today)
        played = await self.leaderboards.day(club, today, suits)
        points = points_of_day(list(played.keys.items()))
        for player, key in earlier.keys.items():
            points[player] = points.get(player, 0) - key
        return SeasonTable(points, await self.leaderboards.members(club))

    async def _table_before(
        self, club: Club, suits: int, month: str, before_day: str
    ) -> SeasonTable:
        async def add_up() -> SeasonTable:
            span = f"{month}-01", before_day, month_start(add_months(month, 1))
            by_day: defaultdict[str, DayResults] = defaultdict(list)
            async for row in in_slices(await self.database.fetch(_RESULTS, club.id, suits, *span)):
                by_day[row["day"]].append((row["player"], row["by_time"]))
            points: Counter[str] = Counter()
            async for results in in_slices(by_day.values()):
                points.update(points_of_day(results))
            return SeasonTable(points)

        return await self._tables.get(
            (club.id, club.past_version, suits, month, before_day), add_up
        )
