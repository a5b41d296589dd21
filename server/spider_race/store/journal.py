"""Group commit: while one transaction is being written, the next one gathers."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from spider_race.clock import Clock
from spider_race.metrics import Metrics
from spider_race.store.database import Database, Statement, StoreError, statement, upsert

_NOTE_UPTIME = upsert("runs", "id", "uptime_ms")


@dataclass
class _Batch:
    writes: list[Statement] = field(default_factory=list)
    callbacks: list[Callable[[], None]] = field(default_factory=list)
    ended: asyncio.Event = field(default_factory=asyncio.Event)
    begun: float = field(default_factory=time.perf_counter)
    stored: bool = False


class Journal:
    """Serves one run. After a failed commit it stores nothing more, and calls nobody back."""

    def __init__(self, database: Database, clock: Clock, metrics: Metrics, run_id: str) -> None:
        self.run_id = run_id
        self._database = database
        self._clock = clock
        self._metrics = metrics
        self._gathering: _Batch | None = None
        self._writing: _Batch | None = None
        self._has_work = asyncio.Event()
        self._stopped = False

    def write(self, *statements: Statement) -> None:
        """Store these together, after all that came before. With none, only note the uptime."""
        if self._gathering is None:
            self._gathering = _Batch()
            self._has_work.set()
        writes = self._gathering.writes
        for sql, rows in statements:
            if writes and writes[-1].sql == sql:
                writes[-1].rows.extend(rows)
            else:
                writes.append(Statement(sql, list(rows)))

    def after(self, callback: Callable[[], None]) -> None:
        """Call back once all that was written so far is durable, in the order of asking."""
        if self._stopped:
            return
        if batch := self._gathering or self._writing:
            batch.callbacks.append(callback)
        else:
            callback()

    async def settled(self) -> None:
        """Return once all that was written so far is durable."""
        if self._stopped:
            raise StoreError("a commit failed")
        if batch := self._gathering or self._writing:
            await batch.ended.wait()
            if not batch.stored:
                raise StoreError("a commit failed")

    async def prove_writable(self) -> None:
        await self._commit(_Batch())

    async def keep_committing(self) -> None:
        """Ends only by a failed commit, or by being cancelled."""
        try:
            while True:
                await self._has_work.wait()
                self._has_work.clear()
                self._writing, self._gathering = self._gathering, None
                if self._writing:
                    await self._commit(self._writing)
                self._writing = None
        finally:
            self._stopped = True
            for batch in (self._writing, self._gathering):
                if batch:
                    batch.ended.set()

    async def _commit(self, batch: _Batch) -> None:
        uptime = statement(_NOTE_UPTIME, self.run_id, self._clock.now())
        await self._database.commit([uptime, *batch.writes])
        batch.stored = True
        batch.ended.set()
        for callback in batch.callbacks:
            callback()
        if batch.writes:
            self._metrics.ack_latency.observe(time.perf_counter() - batch.begun)
            self._metrics.batch_size.observe(sum(len(rows) for _, rows in batch.writes))
