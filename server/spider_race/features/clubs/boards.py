"""The daily among a club's members. Each order is worked out once for a version of the club."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from spider_race.features.clubs import queries
from spider_race.features.clubs.queries import Club
from spider_race.features.daily.days import day_at
from spider_race.features.daily.kind import DailyAttempt
from spider_race.features.daily.leaderboard import LeaderboardRow
from spider_race.features.daily.pacers import Pacers
from spider_race.race.names import NO_NAME, Name
from spider_race.race.ranking import Ranking
from spider_race.runtime.shared_cache import SharedCache
from spider_race.runtime.slices import in_slices
from spider_race.store.database import Database, Write, fetch_by
from spider_race.store.facts import Facts, RaceFinished, VerdictChanged
from spider_race.store.json_text import standing_in

MOST_GHOSTS = 3
ROWS_KEPT = 50_000  # in each cache

# CROSS JOIN makes SQLite start from the members, and not from all of the day's attempts.
_OF_A_DAY = """
    SELECT members.player, by_time, race FROM club_members AS members CROSS JOIN attempts
    WHERE club = $1 AND left_at IS NULL AND attempts.player = members.player
    AND day = $2 AND suits = $3 AND by_time IS NOT NULL ORDER BY by_time + 0, members.player
"""
_STANDINGS = "SELECT race, standing FROM entrants WHERE race IN ({ids})"


class Finisher(NamedTuple):
    player: str
    key: int
    race: str
    place: int


class ClubBoards:
    def __init__(self, database: Database, pacers: Pacers, facts: Facts) -> None:
        self._database = database
        self._members: SharedCache[list[str]] = SharedCache(ROWS_KEPT, size_in_rows)
        self._days: SharedCache[list[Finisher]] = SharedCache(ROWS_KEPT, size_in_rows)
        pacers.prefer(self._clubmates)
        facts.subscribe(RaceFinished, _note_result)
        facts.subscribe(
            VerdictChanged, lambda fact: [queries.changed_for(fact.player_id, reaches_back=True)]
        )

    async def members(self, club: Club) -> list[str]:
        fetch = partial(queries.members_of, self._database, club.id)
        return await self._members.get((club.id, club.past_version), fetch)

    async def finishers(self, club: Club, day: str, suits: int) -> list[Finisher]:
        fetch = partial(self._finishers, club.id, day, suits)
        return await self._days.get((club.id, club.version, day, suits), fetch)

    async def rows_of(
        self, finishers: Sequence[Finisher], names: Mapping[str, Name]
    ) -> list[LeaderboardRow]:
        found = await fetch_by(self._database, "race", _STANDINGS, [f.race for f in finishers])
        return [
            standing_in(row["standing"], LeaderboardRow, names[player], place=place, race=race)
            async for player, _, race, place in in_slices(finishers)
            for row in found[race]
        ]

    async def _finishers(self, club_id: str, day: str, suits: int) -> list[Finisher]:
        rows = await self._database.fetch(_OF_A_DAY, club_id, day, suits)
        ranking = Ranking[int](row["by_time"] for row in rows)
        return [
            Finisher(r["player"], r["by_time"], r["race"], ranking.place(r["by_time"]))
            for r in rows
        ]

    async def _clubmates(self, player: str, day: str, suits: int) -> list[LeaderboardRow]:
        """The best, the middle one and the last, so that one of them is near."""
        by_player = {
            each.player: each
            for club in await queries.clubs_of(self._database, player)
            for each in await self.finishers(club, day, suits)
        }
        mates = sorted(by_player.values(), key=lambda each: each.key)
        if len(mates) > MOST_GHOSTS:
            mates = [mates[0], mates[len(mates) // 2], mates[-1]]
        return await self.rows_of(mates, dict.fromkeys(by_player, NO_NAME))


def size_in_rows(rows: Sequence[object]) -> int:
    return 10 + len(rows)


def _note_result(fact: RaceFinished) -> list[Write]:
    race = fact.race
    if not isinstance(race.kind, DailyAttempt):
        return []
    is_late = race.kind.day != day_at(race.ended_at or 0)
    return [queries.changed_for(race.people[0].player, reaches_back=is_late)]
