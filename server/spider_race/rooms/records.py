"""Races as the store has them."""

from spider_race.protocol.records import RaceSummary, record_view, summary_view
from spider_race.race.kind import Kinds
from spider_race.race.race import Phase, Race
from spider_race.refusal import Refusal, RefusedError
from spider_race.rooms.seals import Seals
from spider_race.store.database import Database
from spider_race.store.races import load_race


class Records:
    def __init__(self, database: Database, kinds: Kinds, seals: Seals) -> None:
        self._database = database
        self._kinds = kinds
        self._seals = seals

    async def view(self, race_id: str) -> RaceSummary:
        race = await self.load(race_id)
        is_over = race.phase is Phase.FINISHED and not await self._seals.holds(race.seal)
        return record_view(race) if is_over else summary_view(race)

    async def over(self, race_id: str) -> Race:
        """For whatever tells or reuses a race's deal."""
        race = await self.load(race_id)
        if await self._seals.holds(race.seal):
            raise RefusedError(Refusal.SEALED)
        if race.phase is not Phase.FINISHED:
            raise RefusedError(Refusal.NOT_OVER)
        return race

    async def load(self, race_id: str) -> Race:
        race = await load_race(self._database, self._kinds, race_id)
        if race is None:
            raise RefusedError(Refusal.NO_SUCH_RACE)
        return race
