"""Races as the store has them, so that a record never tells what a crash could take back."""

from spider_race.refusal import Refusal, RefusedError
from spider_race.store.database import Database
from spider_race.store.races import StoredRace, load_race


class Records:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, race_id: str) -> StoredRace:
        stored = await load_race(self._database, race_id)
        if stored is None:
            raise RefusedError(Refusal.NO_SUCH_RACE)
        return stored

    async def over(self, race_id: str) -> StoredRace:
        """For whatever tells or reuses a race's deal."""
        stored = await self.get(race_id)
        if not stored.race.is_over:
            raise RefusedError(Refusal.NOT_OVER)
        return stored
