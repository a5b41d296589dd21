"""Stops a node from storing or sending once another may own its rooms. Only clusters need it."""

import asyncio
import time
from collections.abc import Sequence

from spider_race.store.database import Database, StoreError, Write, statement

# Other nodes take over this long after a node's session has ended, whatever is left of its lease.
# So a node sends only if its session has answered a query that was sent less than this long ago.
SESSION_TRUSTED_S = 0.5


class TimeFence:
    def __init__(self, database: Database) -> None:
        self.lease_ends: float | None = None  # by `time.monotonic`
        self._database = database
        self._trusted_until = 0.0
        self._is_not_probing = asyncio.Event()
        self._is_not_probing.set()

    def hold_lease(self, until: float) -> None:
        """Notes when the lease ends. After that, this node stores and sends nothing."""
        self.lease_ends = until

    def has_lapsed(self) -> bool:
        return self.lease_ends is not None and time.monotonic() >= self.lease_ends

    def doubts_session(self) -> bool:
        return self.lease_ends is not None and time.monotonic() >= self._trusted_until

    def require_lease(self) -> None:
        if self.has_lapsed():
            raise StoreError("this node's lease has run out")

    async def commit(self, writes: Sequence[Write]) -> None:
        """Commits, and returns only if the session is still trusted and the lease holds."""
        await self._ask_session(writes)
        if self.doubts_session():
            await self._probe()
        self.require_lease()

    async def await_probe(self) -> None:
        """Waits for a running probe. Queued behind a slow write, its answer would come too late."""
        await self._is_not_probing.wait()

    async def _probe(self) -> None:
        """Confirms the session with `SELECT 1`, which is quick even if the disk is slow."""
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
