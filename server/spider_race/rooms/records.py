"""Races as the store has them."""

from spider_race.features.daily.service import Daily
from spider_race.protocol.records import RaceSummary, record_view
from spider_race.race.race import Race
from spider_race.refusal import Refusal, RefusedError
from spider_race.store.database import Database
from spider_race.store.races import load_race


class Records:
    def __init__(self, database: Database, daily: Daily) -> None:
        self._database = database
        self._daily = daily

    async def view(self, race_id: str) -> RaceSummary:
        return record_view(await self._load(race_id))

    async def over(self, race_id: str) -> Race:
        """For whatever tells or reuses a race's deal."""
        race = await self._load(race_id)
        if not race.is_over:
            raise RefusedError(Refusal.SEALED if race.sealed else Refusal.NOT_OVER)
        return race

    async def _load(self, race_id: str) -> Race:
        race = await load_race(self._database, race_id)
        if race is None:
            raise RefusedError(Refusal.NO_SUCH_RACE)
        if race.options.day:
            race.sealed = await self._daily.is_sealed(race.options.day, race.options.suits)
        return race
