"""The daily's leaderboard among a club's members, cached by the club's version."""

from collections.abc import Hashable, Iterable, Mapping, Sequence, Sized
from functools import partial
from typing import Literal, NamedTuple

from cachetools import LRUCache

from spider_race.features.clubs import queries
from spider_race.features.clubs.queries import Club
from spider_race.features.clubs.scoring import Order
from spider_race.features.daily.days import day_at
from spider_race.features.daily.kind import DailyAttempt
from spider_race.features.daily.leaderboard import LeaderboardRow
from spider_race.features.daily.pacers import Pacers
from spider_race.race.names import NO_NAME, Name
from spider_race.race.race import Phase
from spider_race.runtime.shared_cache import SharedCache
from spider_race.store.database import Database, Write, fetch_by, holes
from spider_race.store.facts import Facts, RaceFinished, ResultChanged
from spider_race.store.json_text import standing_in

MOST_GHOSTS = 3
ROWS_KEPT = 50_000  # in each cache of tables
_STANDINGS_KEPT = 5000

# CROSS JOIN makes SQLite start from the members, and not from all of the day's attempts.
_OF_A_DAY = """
    SELECT members.player, by_time, race FROM club_members AS members CROSS JOIN attempts
    WHERE club = $1 AND left_at IS NULL AND result_version > $4 AND attempts.player = members.player
    AND day = $2 AND suits = $3 AND by_time + 0 IS NOT NULL
"""
_UNPLACED = """
    SELECT player, phase, (SELECT why_not FROM results WHERE race = attempts.race) AS why_not
    FROM attempts JOIN races ON races.id = race
    WHERE day = $1 AND attempts.suits = $2 AND player IN ({ids})
"""
_STANDINGS = "SELECT race, standing FROM results WHERE race IN ({ids})"


UnplacedState = Literal["yet_to_play", "playing", "held", "struck"]


class Finisher(NamedTuple):
    player: str
    key: int  # the daily's sort key; lower is better
    race: str
    place: int


class ClubDay(Order):
    """The members' results in one daily."""

    def __init__(self, version: int, keys: dict[str, int], races: dict[str, str]) -> None:
        super().__init__(dict(sorted(keys.items())))  # so that ties are in a steady order
        self.version = version  # the club's, when the results were read
        self.races = races

    def finishers(self, players: Iterable[str]) -> list[Finisher]:
        return [Finisher(p, self.keys[p], self.races[p], self.place_of(p)) for p in players]


_NO_DAY = ClubDay(-1, {}, {})


class ClubLeaderboards:
    def __init__(self, database: Database, pacers: Pacers, facts: Facts) -> None:
        self._database = database
        self._members: SharedCache[list[str]] = SharedCache(ROWS_KEPT, size_in_rows)
        self._days: LRUCache[Hashable, ClubDay] = LRUCache(ROWS_KEPT, size_in_rows)
        self._standings: LRUCache[str, str] = LRUCache(_STANDINGS_KEPT)  # by race; none changes
        pacers.prefer(self._pick_clubmates)
        facts.subscribe(RaceFinished, _invalidate_after_attempt)
        facts.subscribe(ResultChanged, lambda fact: queries.invalidate_past_tables(fact.player_id))

    async def members(self, club: Club) -> list[str]:
        fetch = partial(queries.members_of, self._database, club.id)
        return await self._members.get((club.id, club.past_version), fetch)

    async def day(self, club: Club, day: str, suits: int) -> ClubDay:
        """Reads only the results that the cache lacks."""
        key = club.id, club.past_version, day, suits
        known = self._days.get(key, _NO_DAY)
        if known.version < club.version:
            rows = await self._database.fetch(_OF_A_DAY, club.id, day, suits, known.version)
            keys = {**known.keys, **{row["player"]: row["by_time"] for row in rows}}
            races = known.races | {row["player"]: row["race"] for row in rows}
            known = self._days[key] = ClubDay(club.version, keys, races)
        return known

    async def unplaced_states(
        self, members: Sequence[str], day: str, suits: int
    ) -> dict[str, UnplacedState]:
        """Returns the reason why each of these members has no place on that day."""
        states: dict[str, UnplacedState] = dict.fromkeys(members, "yet_to_play")
        sql = _UNPLACED.format(ids=holes(len(members), first=3))
        for row in await self._database.fetch(sql, day, suits, *members) if members else ():
            if row["phase"] != Phase.LOBBY:
                has_verdict = row["why_not"] in ("held", "struck")
                states[row["player"]] = row["why_not"] if has_verdict else "playing"
        return states

    async def rows_of(
        self, finishers: Sequence[Finisher], names: Mapping[str, Name]
    ) -> list[LeaderboardRow]:
        texts = {each.race: self._standings.get(each.race, "") for each in finishers}
        missing = [race for race, text in texts.items() if not text]
        for race, (row,) in (await fetch_by(self._database, "race", _STANDINGS, missing)).items():
            texts[race] = self._standings[race] = row["standing"]
        return [
            standing_in(texts[race], LeaderboardRow, names[player], place=place, race=race)
            for player, _, race, place in finishers
        ]

    async def _pick_clubmates(self, player: str, day: str, suits: int) -> list[LeaderboardRow]:
        """Picks the best, middle and last clubmate as ghosts, so that one is a close rival."""
        clubs = await queries.clubs_of(self._database, player)
        days = [await self.day(club, day, suits) for club in clubs]
        by_player = {mate.player: mate for each in days for mate in each.finishers(each.players)}
        mates = sorted(by_player.values(), key=lambda each: each.key)
        if len(mates) > MOST_GHOSTS:
            mates = [mates[0], mates[len(mates) // 2], mates[-1]]
        return await self.rows_of(mates, dict.fromkeys(by_player, NO_NAME))


def size_in_rows(rows: Sized) -> int:
    return 10 + len(rows)  # so that empty lists fill a cache too


def _invalidate_after_attempt(fact: RaceFinished) -> list[Write]:
    race = fact.race
    if not isinstance(race.kind, DailyAttempt):
        return []
    is_late = race.kind.day != day_at(race.ended_at or 0)
    invalidate = queries.invalidate_past_tables if is_late else queries.invalidate_todays_tables
    return invalidate(race.people[0].player)
