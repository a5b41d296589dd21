"""Races as the store has them, so that a record never tells what a crash could take back."""

from spider_race.live.daily import Daily
from spider_race.race.standings import Json
from spider_race.refusal import Refusal, RefusedError
from spider_race.store.database import Database
from spider_race.store.races import StoredRace, load_race
from spider_race.store.results import challenges_to
from spider_race.store.rooms import Placing, placings_in


class Records:
    def __init__(self, database: Database, daily: Daily) -> None:
        self._database = database
        self._daily = daily

    async def get(self, race_id: str) -> StoredRace:
        stored = await load_race(self._database, race_id)
        if stored is None:
            raise RefusedError(Refusal.NO_SUCH_RACE)
        options = stored.race.options
        if options.day:
            stored.race.sealed = await self._daily.is_sealed(options.day, options.suits)
        return stored

    async def challenges(self, race_id: str) -> list[Json]:
        return await challenges_to(self._database, race_id)

    async def series(self, room_id: str) -> list[Placing]:
        return await placings_in(self._database, room_id)

    async def over(self, race_id: str) -> StoredRace:
        """For whatever tells or reuses a race's deal."""
        stored = await self.get(race_id)
        if not stored.race.is_over:
            raise RefusedError(Refusal.SEALED if stored.race.sealed else Refusal.NOT_OVER)
        return stored
