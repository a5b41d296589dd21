"""Group commit: while one transaction is being written, the next one gathers."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, field

import msgspec

from spider_race.race.entrant import Entrant
from spider_race.race.race import Race
from spider_race.runtime.clock import Clock
from spider_race.runtime.ids import new_id
from spider_race.runtime.metrics import Metrics
from spider_race.store.database import (
    Computed,
    ConstraintError,
    Database,
    Statement,
    StoreError,
    Write,
    statement,
)
from spider_race.store.filing import Filing
from spider_race.store.generations import Entry

_APPEND = "INSERT INTO journal (run, uptime_ms, actions) VALUES ($1, $2, $3)"
# The fence. It holds the lease's row for the length of the commit; without a lease, `run` is null,
# which the table refuses.
_APPEND_UNDER_LEASE = """
    INSERT INTO journal (run, uptime_ms, actions)
    VALUES ((SELECT id FROM runs WHERE id = $1 AND lease_until IS NOT NULL FOR SHARE), $2, $3)
"""

# A commit costs as much as several actions, so a busy server spaces them out. The pause grows with
# the last batch, and so there is none after a lone action.
_PAUSE_PER_ACTION_S = 0.001
_LONGEST_PAUSE_S = 0.010


@dataclass
class _Batch:
    actions: list[Entry] = field(default_factory=list)
    writes: list[Write] = field(default_factory=list)
    callbacks: list[Callable[[], None]] = field(default_factory=list)
    ended: asyncio.Event = field(default_factory=asyncio.Event)
    begun: float = field(default_factory=time.perf_counter)
    stored: bool = False


class Journal:
    """Serves one run. After a failed commit it stores nothing more, and calls nobody back."""

    def __init__(self, database: Database, clock: Clock, metrics: Metrics) -> None:
        self.generation = new_id()
        self._database = database
        self._clock = clock
        self._metrics = metrics
        self._filing = Filing(self.generation, clock.now())
        self._gathering: _Batch | None = None
        self._writing: _Batch | None = None
        self._has_work = asyncio.Event()
        self._failure: str | None = None
        self.lease_ends: float | None = None  # by `time.monotonic`; a lone server has no lease

    def hold_lease(self, until: float) -> None:
        """Past that moment another node may have our rooms, so nothing is stored or let out."""
        self.lease_ends = until

    def note_action(self, race: Race, entrant: Entrant, now: int) -> None:
        """Store the entrant's latest action, after all that came before."""
        entry = race.id, entrant.player, entrant.seq, entrant.last_action_ms, entrant.actions[-1]
        (self._gathering or self._open_batch()).actions.append(entry)
        self._filing.note(race, entrant, now)

    def file_actions(self, race: Race) -> None:
        """For when its clock stops: from then on it loads without the journal."""
        self.write(*self._filing.whole(race))

    def write(self, *writes: Write) -> None:
        """Store these together, after all that came before. With none, only note the uptime."""
        gathered = (self._gathering or self._open_batch()).writes
        for write in writes:
            last = gathered[-1] if gathered else None
            if isinstance(write, Computed):
                gathered.append(write)
            elif isinstance(last, Statement) and last.sql == write.sql:
                last.rows.extend(write.rows)
            elif write.rows:
                gathered.append(Statement(write.sql, list(write.rows)))

    def after(self, callback: Callable[[], None]) -> None:
        """Call back once all that was written so far is durable, in the order of asking."""
        if self._failure:
            return
        if batch := self._gathering or self._writing:
            batch.callbacks.append(callback)
        elif not self._has_lapsed():
            callback()

    async def settled(self) -> None:
        """Return once all that was written so far is durable."""
        if not self._failure and (batch := self._gathering or self._writing):
            await batch.ended.wait()
            if batch.stored:
                return self._require_lease()
        return self.require_working()

    def require_working(self) -> None:
        if self._failure:
            raise StoreError(self._failure)
        self._require_lease()

    async def keep_committing(self) -> None:
        """Ends only by a failed commit, or by being cancelled."""
        try:
            while True:
                await self._has_work.wait()
                self._has_work.clear()
                batch, self._gathering = self._gathering, None
                assert batch
                pause_s = min(_LONGEST_PAUSE_S, (len(batch.actions) - 1) * _PAUSE_PER_ACTION_S)
                next_at = time.perf_counter() + pause_s
                await self._commit(batch)
                if (left_s := next_at - time.perf_counter()) > 0:
                    await asyncio.sleep(left_s)
        except StoreError as error:
            self._failure = str(error)
            raise
        finally:
            self._failure = self._failure or "the run has ended"
            for unstored in (self._writing, self._gathering):
                if unstored:
                    unstored.ended.set()

    def _has_lapsed(self) -> bool:
        return self.lease_ends is not None and time.monotonic() >= self.lease_ends

    def _require_lease(self) -> None:
        if self._has_lapsed():
            raise StoreError("this node's lease has run out")

    def _open_batch(self) -> _Batch:
        self._gathering = _Batch()
        self._has_work.set()
        return self._gathering

    async def _commit(self, batch: _Batch) -> None:
        self._writing = batch
        now, actions = self._clock.now(), msgspec.json.encode(batch.actions).decode()
        append = _APPEND if self.lease_ends is None else _APPEND_UNDER_LEASE
        entry = statement(append, self.generation, now, actions)
        self._require_lease()
        try:
            await self._database.commit([entry, *batch.writes, *self._filing.due(now)])
        except ConstraintError as error:
            if error.write is entry:
                raise StoreError("this node's lease has been revoked") from None
            raise
        self._require_lease()
        batch.stored = True
        batch.ended.set()
        for callback in batch.callbacks:
            callback()
        self._writing = None
        rows = (len(write.rows) if isinstance(write, Statement) else 1 for write in batch.writes)
        if size := len(batch.actions) + sum(rows):
            self._metrics.ack_latency.observe(time.perf_counter() - batch.begun)
            self._metrics.batch_size.observe(size)
