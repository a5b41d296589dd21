"""A club's months. The one under way follows its members, and a finished one is stored."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import partial
from itertools import takewhile
from typing import NamedTuple

import msgspec

from spider_race.features.clubs.boards import ROWS_KEPT, ClubBoards, size_in_rows
from spider_race.features.clubs.queries import Club
from spider_race.features.clubs.scoring import (
    DayResults,
    Placed,
    points_of_day,
    shifted,
    start_of,
    table_of,
)
from spider_race.features.daily.days import day_at
from spider_race.features.daily.placing import sort_keys
from spider_race.protocol.standings import Standing
from spider_race.race.options import LONGEST_LIMIT_S
from spider_race.runtime.clock import Clock
from spider_race.runtime.shared_cache import SharedCache
from spider_race.runtime.slices import in_slices
from spider_race.store.database import Database, Write, statement
from spider_race.store.facts import Facts, VerdictChanged
from spider_race.store.json_text import json_text, standing_in
from spider_race.store.transactions import Transactions

MONTHS_OF_CHAMPIONS = 24
_CHAMPIONS_NAMED = 5  # of those who share a month's first place
# An attempt that began on the month's last day may end after it.
_LAST_ATTEMPT_MS = 1000 * LONGEST_LIMIT_S + 600_000

# Of those who were members at $5. A banned one's results are kept, for if the ban is lifted.
_RESULTS = """
    SELECT day, members.player, by_time, CASE WHEN banned THEN (
        SELECT standing FROM entrants WHERE race = attempts.race AND held IS NULL AND NOT struck
    ) END AS standing
    FROM club_members AS members CROSS JOIN players CROSS JOIN attempts
    WHERE club = $1 AND joined_at < $5 AND (left_at IS NULL OR left_at >= $5)
    AND players.id = members.player AND attempts.player = members.player
    AND suits = $2 AND day >= $3 AND day < $4
"""
_BANNED = """
    SELECT player FROM club_members JOIN players ON players.id = player WHERE club = $1 AND banned
"""
_THAT_SEASON = "WHERE club = $1 AND suits = $2 AND month = $3"
_STORE = """
    INSERT INTO club_seasons (club, suits, month, results)
    SELECT id, CAST($2 AS INTEGER), CAST($3 AS TEXT), CAST($4 AS TEXT) FROM clubs WHERE id = $1
    ON CONFLICT DO NOTHING
"""
_CROWN = f"UPDATE club_seasons SET champions = $4 {_THAT_SEASON} AND version = $5"
_CROWNED = (
    "SELECT month, champions FROM club_seasons WHERE club = $1 AND suits = $2 AND month >= $3"
)
_UNCROWN = """
    UPDATE club_seasons SET champions = NULL, version = version + 1
    WHERE club IN (SELECT club FROM club_members WHERE player = $1)
"""

_decode_results = msgspec.json.Decoder(list[DayResults]).decode
_decode_champions = msgspec.json.Decoder(list[tuple[str, int]]).decode


class Crown(NamedTuple):
    month: str
    player: str
    points: int


class Seasons:
    def __init__(
        self,
        database: Database,
        transactions: Transactions,
        boards: ClubBoards,
        facts: Facts,
        clock: Clock,
    ) -> None:
        self._database = database
        self._transactions = transactions
        self._boards = boards
        self._clock = clock
        self._tables: SharedCache[list[Placed]] = SharedCache(ROWS_KEPT, size_in_rows)
        facts.subscribe(VerdictChanged, _note_ban)

    async def table(self, club: Club, suits: int, month: str) -> list[Placed]:
        today = day_at(self._clock.wall())
        if month == today[:7]:
            work_out = partial(self._under_way, club, suits, today)
            return await self._tables.get((club.id, club.version, suits, today), work_out)
        if month < day_at(club.created_at)[:7]:
            return []
        return await self._finished(club, suits, month)

    async def champions(self, club: Club, suits: int) -> list[Crown]:
        """The latest first."""
        this_month, first = day_at(self._clock.wall())[:7], day_at(club.created_at)[:7]
        earlier = (shifted(this_month, -back) for back in range(1, MONTHS_OF_CHAMPIONS + 1))
        months = list(takewhile(lambda month: month >= first, earlier))
        rows = await self._database.fetch(_CROWNED, club.id, suits, months[-1]) if months else ()
        stored = {row["month"]: row["champions"] for row in rows}
        crowned = []
        for month in months:
            if text := stored.get(month):
                firsts = _decode_champions(text)
            else:
                firsts = _firsts(await self._finished(club, suits, month))
            crowned += [Crown(month, *first) for first in firsts]
        return crowned

    async def _under_way(self, club: Club, suits: int, today: str) -> list[Placed]:
        async def before_today() -> list[Placed]:
            days = await self._results(club, suits, today[:7], before_day=today)
            return table_of(await self._points(club, days))

        earlier = await self._tables.get(
            (club.id, club.past_version, suits, "<", today), before_today
        )
        finishers = await self._boards.finishers(club, today, suits)
        points = points_of_day([(each.player, each.key) for each in finishers])
        points.update({each.player: each.points for each in earlier})
        return table_of(points, await self._boards.members(club))

    async def _finished(self, club: Club, suits: int, month: str) -> list[Placed]:
        following, season = shifted(month, 1), (club.id, suits, month)
        sql = f"SELECT version, champions, results FROM club_seasons {_THAT_SEASON}"
        if not (stored := await self._database.fetch(sql, *season)):
            days = await self._results(club, suits, month, before_day=f"{following}-01")
            if self._clock.wall() < start_of(following) + _LAST_ATTEMPT_MS:
                return table_of(await self._points(club, days))
            await self._transactions.commit(statement(_STORE, *season, json_text(days)))
            stored = await self._database.fetch(sql, *season)
        table = []
        for row in stored:  # none, if the club has just been deleted
            table = table_of(await self._points(club, _decode_results(row["results"])))
            if row["champions"] is None:
                crown = json_text(_firsts(table)), row["version"]
                await self._transactions.commit(statement(_CROWN, *season, *crown))
        return table

    async def _results(
        self, club: Club, suits: int, month: str, before_day: str
    ) -> list[DayResults]:
        # For the month under way, that is everybody who has not left.
        members_at = start_of(shifted(month, 1))
        span = f"{month}-01", before_day, members_at
        by_day: defaultdict[str, DayResults] = defaultdict(list)
        async for row in in_slices(await self._database.fetch(_RESULTS, club.id, suits, *span)):
            if row["standing"]:
                key, _ = sort_keys(standing_in(row["standing"], Standing))
                by_day[row["day"]].append((row["player"], key))
            elif row["by_time"] is not None:
                by_day[row["day"]].append((row["player"], row["by_time"]))
        return list(by_day.values())

    async def _points(self, club: Club, days: Iterable[DayResults]) -> Counter[str]:
        banned = {row["player"] for row in await self._database.fetch(_BANNED, club.id)}
        points: Counter[str] = Counter()
        async for results in in_slices(days):
            points.update(points_of_day(results, banned))
        return points


def _firsts(table: list[Placed]) -> list[tuple[str, int]]:
    return [(each.player, each.points) for each in table[:_CHAMPIONS_NAMED] if each.place == 1]


def _note_ban(fact: VerdictChanged) -> list[Write]:
    return [] if fact.race_id else [statement(_UNCROWN, fact.player_id)]
