"""Races as the store has them, or as their rooms have them while they run."""

from collections import Counter

from spider_race.features.daily.service import Daily
from spider_race.features.hosting.service import Errands
from spider_race.features.profiles.queries import challenges_to
from spider_race.protocol.records import RaceSummary, record_view
from spider_race.protocol.standings import Json
from spider_race.race.race import Race
from spider_race.refusal import Refusal, RefusedError
from spider_race.store.database import Database
from spider_race.store.races import load_race, room_racing
from spider_race.store.rooms import Placing, placings_in, points_in


class Records:
    def __init__(self, database: Database, daily: Daily, errands: Errands) -> None:
        self._database = database
        self._daily = daily
        self._errands = errands

    async def view(self, race_id: str) -> RaceSummary:
        room_id = await room_racing(self._database, race_id)
        running = await self._errands.show_race(room_id, race_id) if room_id else None
        return running or record_view(await self._load(race_id))

    async def over(self, race_id: str) -> Race:
        """For whatever tells or reuses a race's deal."""
        race = await self._load(race_id)
        if not race.is_over:
            raise RefusedError(Refusal.SEALED if race.sealed else Refusal.NOT_OVER)
        return race

    async def challenges(self, race_id: str) -> list[Json]:
        return await challenges_to(self._database, race_id)

    async def series(self, room_id: str) -> tuple[Counter[str], list[Placing]]:
        return await points_in(self._database, room_id), await placings_in(self._database, room_id)

    async def _load(self, race_id: str) -> Race:
        race = await load_race(self._database, race_id)
        if race is None:
            raise RefusedError(Refusal.NO_SUCH_RACE)
        if race.options.day:
            race.sealed = await self._daily.is_sealed(race.options.day, race.options.suits)
        return race
