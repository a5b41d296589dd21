"""Times a node's right to speak for its rooms. A lone server always has it."""

import asyncio
import time
from collections.abc import Sequence

from spider_race.store.database import Database, StoreError, Write, statement

# Other nodes take over this long after a node's session has ended, whatever is left of its lease.
# So a node sends only while the session has answered a question that is younger than this.
SESSION_TRUSTED_S = 0.5


class TimeFence:
    def __init__(self, database: Database) -> None:
        self.lease_ends: float | None = None  # by `time.monotonic`
        self._database = database
        self._trusted_until = 0.0
        self._is_not_probing = asyncio.Event()
        self._is_not_probing.set()

    def hold_lease(self, until: float) -> None:
        """Past that moment another node may have our rooms, so nothing is stored or let out."""
        self.lease_ends = until

    def has_lapsed(self) -> bool:
        return self.lease_ends is not None and time.monotonic() >= self.lease_ends

    def doubts_session(self) -> bool:
        return self.lease_ends is not None and time.monotonic() >= self._trusted_until

    def require_lease(self) -> None:
        if self.has_lapsed():
            raise StoreError("this node's lease has run out")

    async def commit(self, writes: Sequence[Write]) -> None:
        """Return only while the session can be trusted and the lease holds."""
        await self._ask_session(writes)
        if self.doubts_session():
            await self._probe()
        self.require_lease()

    async def await_probe(self) -> None:
        """Other writers let it go first. Behind a slow one, its answer would be stale again."""
        await self._is_not_probing.wait()

    async def _probe(self) -> None:
        """This question is quick even if the disk is slow."""
        self._is_not_probing.clear()
        try:
            while self.doubts_session() and not self.has_lapsed():
                await self._ask_session([statement("SELECT 1")])
        finally:
            self._is_not_probing.set()

    async def _ask_session(self, writes: Sequence[Write]) -> None:
        asked_at = time.monotonic()
        await self._database.commit(writes)
        self._trusted_until = asked_at + SESSION_TRUSTED_S
