"""A feature's own writes, apart from the journal."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from spider_race.runtime.tasks import Detached
from spider_race.store.database import Database, StoreError, Write
from spider_race.store.journal import Journal


@dataclass
class Transactions:
    """Commits changes that belong to no room. If one fails, only its caller learns of it."""

    database: Database
    journal: Journal

    def __post_init__(self) -> None:
        self._turn = asyncio.Lock()  # so that a commit of moves waits behind at most one of these

    async def commit(self, *writes: Write) -> None:
        """Commits the writes, all or none, after all that rooms have written so far.

        Raises `ConstraintError` if the database refuses one.
        """
        await self.journal.settled()
        # Detached, since a caller who gave up would leave the connection in mid-transaction.
        await Detached(self._commit(writes)).outcome()

    async def _commit(self, writes: Sequence[Write]) -> None:
        async with self._turn:
            await self.journal.fence.await_probe()
            self.journal.require_working()
            try:
                await self.database.commit(writes)
            except StoreError:
                self.journal.write()  # if the database is gone, this starts the recovery
                raise
