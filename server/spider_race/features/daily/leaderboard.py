"""A daily's finished attempts, in order."""

from collections.abc import AsyncIterator, Iterable, Sequence
from typing import Literal, NamedTuple

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from spider_race.features.daily.bands import KeyColumn, count_ahead
from spider_race.features.daily.kind import leaderboard_roster
from spider_race.features.daily.placing import LOSERS_FROM
from spider_race.features.daily.queries import Figures
from spider_race.protocol.standings import Standing
from spider_race.race.ranking import Ranking
from spider_race.rooms.known_names import KnownNames
from spider_race.store.database import Database, Row
from spider_race.store.json_text import standing_in
from spider_race.store.paging import pages_of
from spider_race.store.results import HoldReason
from spider_race.web.csv_files import result_row

Order = Literal["time", "score"]

# A subquery, since with a join PostgreSQL would join all the rows anew for each page.
_STANDING = """(
    SELECT standing FROM results WHERE race = attempts.race AND player = attempts.player
) AS standing"""
_UNCOUNTED = """
    SELECT race, player, standing, held, why_not FROM attempts JOIN results USING (race, player)
    WHERE day = $1 AND attempts.suits = $2 AND player = $3 AND NOT counts
"""


class LeaderboardRow(Standing, kw_only=True):
    race: str
    # Only in the caller's own row:
    percentile: int | UnsetType | None = UNSET
    held: HoldReason | UnsetType | None = UNSET


class Among(NamedTuple):
    """Narrows a leaderboard by a condition on `attempts`, whose placeholders start at $3."""

    condition: str = ""
    arguments: tuple[object, ...] = ()

    def with_clean_wins(self) -> "Among":
        return self._replace(condition=f"{self.condition} AND is_clean")


EVERYBODY = Among()


def regulars_and(viewer: str | None) -> Among:
    return Among("AND (has_history OR player = $3)", (viewer or "",))


class Leaderboard:
    def __init__(
        self,
        database: Database,
        names: KnownNames,
        day: str,
        suits: int,
        order: Order,
        among: Among = EVERYBODY,
    ) -> None:
        self.day = day
        self.suits = suits
        self._database = database
        self._names = names
        self._among = among
        self._daily = day, suits, *among.arguments
        self._hole, self._next_hole = (f"${len(self._daily) + more}" for more in (1, 2))
        self._key: KeyColumn = "by_time" if order == "time" else "by_score"
        self._finished = (
            f"attempts WHERE day = $1 AND suits = $2 AND {self._key} IS NOT NULL {among.condition}"
        )

    async def size(self, figures: Figures) -> int:
        return figures.entrants if self._among == EVERYBODY else await self._count("")

    async def winners(self) -> int:
        return await self._count(f"AND by_score < {self._hole}", LOSERS_FROM)

    async def rows(self, skip: int, most: int) -> list[LeaderboardRow]:
        rows = await self._rows(
            f"ORDER BY {self._key}, player LIMIT {self._hole} OFFSET {self._next_hole}", most, skip
        )
        if not rows:
            return []
        # Those who tie with the first row may have begun on an earlier page.
        first, ranking = rows[0]["key"], Ranking[int](row["key"] for row in rows)
        first_place = await self._place_at(first) if skip else 1
        places = (
            first_place if r["key"] == first else skip + ranking.place(r["key"]) for r in rows
        )
        return await self._standings(rows, places)

    async def file_rows(self, most: int) -> AsyncIterator[list[object]]:
        """Yields the top rows for a CSV file. It reads the keys first, which give the places."""
        ranking = Ranking[int](
            [row["key"] async for page in self._top("race", most) for row in page]
        )
        async for page in self._top(f"race, {_STANDING}", most):
            for row in await self._standings(page, (ranking.place(row["key"]) for row in page)):
                yield result_row(row)

    async def _top(self, columns: str, most: int) -> AsyncIterator[Sequence[Row]]:
        sql = f"SELECT {self._key} AS key, player, {columns} FROM {self._finished}"
        async for page in pages_of(self._database, sql, ("key", "player"), *self._daily):
            yield page[:most]
            if (most := most - len(page)) <= 0:
                return

    async def row_of(self, player: str) -> LeaderboardRow | None:
        """Returns the row that only its player is shown. An uncounted result has no place."""
        if rows := await self._rows(f"AND player = {self._hole}", player):
            (own,) = await self._standings(rows, [await self._place_at(rows[0]["key"])])
            return replace(own, held=None)
        for row in await self._database.fetch(_UNCOUNTED, self.day, self.suits, player):
            (own,) = await self._standings([row], [None])
            return replace(own, held=row["held"], why_not=row["why_not"])
        return None

    async def _standings(
        self, rows: Sequence[Row], places: Iterable[int | None]
    ) -> list[LeaderboardRow]:
        board, players = leaderboard_roster(self.day, self.suits), (row["player"] for row in rows)
        names = await self._names.in_place(board, players)
        return [
            standing_in(
                r["standing"], LeaderboardRow, names[r["player"]], place=place, race=r["race"]
            )
            for r, place in zip(rows, places, strict=True)
        ]

    async def _place_at(self, key: int) -> int:
        if self._among == EVERYBODY:
            return 1 + await count_ahead(self._database, self.day, self.suits, self._key, key)
        return 1 + await self._count(f"AND {self._key} < {self._hole}", key)

    async def _count(self, condition: str, *arguments: object) -> int:
        sql = f"SELECT count(*) AS found FROM {self._finished} {condition}"
        return int((await self._database.fetch(sql, *self._daily, *arguments))[0]["found"])

    async def _rows(self, choice: str, *arguments: object) -> list[Row]:
        chosen = f"SELECT race, player, {self._key} AS key FROM {self._finished} {choice}"
        sql = f"SELECT *, {_STANDING} FROM ({chosen}) AS attempts ORDER BY key, player"
        return list(await self._database.fetch(sql, *self._daily, *arguments))
