"""Group commit: while one transaction is being written, the next one gathers."""

import asyncio
import logging
import time
from collections.abc import Callable, Collection
from contextlib import nullcontext

import msgspec

from spider_race.race.entrant import Entrant
from spider_race.race.race import Race
from spider_race.runtime.clock import Clock
from spider_race.runtime.ids import new_id
from spider_race.runtime.metrics import Metrics
from spider_race.runtime.slices import storing_moves
from spider_race.store.batch import Author, Batch
from spider_race.store.database import (
    ConstraintError,
    Database,
    QueryError,
    Statement,
    StoreError,
    Write,
    statement,
)
from spider_race.store.fence import TimeFence
from spider_race.store.filing import Filing
from spider_race.store.generations import recover_room

log = logging.getLogger(__name__)

_APPEND = "INSERT INTO journal (run, uptime_ms, actions) VALUES ($1, $2, $3)"
# In a cluster, a node that has lost its lease must not commit. This locks the lease's row until the
# commit ends. Without a lease it gives a null `run`, which the table refuses.
_APPEND_UNDER_LEASE = """
    INSERT INTO journal (run, uptime_ms, actions)
    VALUES ((SELECT id FROM runs WHERE id = $1 AND lease_until IS NOT NULL FOR SHARE), $2, $3)
"""

# A commit costs as much as several actions, so a busy server spaces them out. The pause grows with
# the last batch, and so there is none after a lone action.
_PAUSE_PER_ACTION_S = 0.001
_LONGEST_PAUSE_S = 0.010
# Each write is a round trip, which every move in the same commit has to wait for.
_WRITES_IN_A_FULL_BATCH = 12
# With this many actions in a commit the server is never idle. Other work then takes its share,
# since waiting for a lull would starve it.
_ACTIONS_OF_A_BUSY_BATCH = 20


class Journal:
    """Commits one generation's writes. After an outage it stores nothing and runs no callbacks."""

    def __init__(self, database: Database, clock: Clock, metrics: Metrics) -> None:
        self.generation = new_id()
        self._clock = clock
        self._metrics = metrics
        self._filing = Filing(self.generation, clock.now())
        self._gathering: Batch | None = None
        self._writing: Batch | None = None
        self._has_work = asyncio.Event()
        self._turnstile = asyncio.Lock()
        self._busyness = 0  # the last commit's actions, if they were many
        self._failure: str | None = None
        self.fence = TimeFence(database)

    def note_action(self, race: Race, entrant: Entrant, now: int) -> None:
        """Store the entrant's latest action, after all that came before."""
        entry = race.id, entrant.player, entrant.seq, entrant.last_action_ms, entrant.actions[-1]
        (self._gathering or self._open_batch()).actions.append(entry)
        self._filing.note(race, entrant, now)

    def file_actions(self, race: Race) -> list[Statement]:
        """Returns what to write when the race's clock stops, so that it loads with no journal."""
        return self._filing.file_race(race)

    def write(self, *writes: Write, author: Author | None = None) -> None:
        """Store these together, after all that came before. With none, only note the uptime.

        If the database refuses one, its author fails and all others are stored. Where there is no
        author, the generation ends.
        """
        batch = self._gathering or self._open_batch()
        for write in writes:
            batch.add(write, author)

    def abandon(self, room_id: str, race_ids: Collection[str]) -> None:
        """Stores the room as a crash would leave it: its actions filed, and its clock stopped."""
        self._filing.forget(race_ids)
        self.write(*recover_room(room_id, self._clock.now()))

    def after(self, callback: Callable[[], None]) -> None:
        """Call back once all that was written so far is durable, in the order of asking."""
        if self._failure:
            return
        if batch := self._awaited_batch():
            batch.callbacks.append(callback)
        elif not self.fence.has_lapsed():
            callback()

    async def settled(self) -> None:
        """Return once all that was written so far is durable."""
        while not self._failure and (batch := self._awaited_batch()):
            await batch.ended.wait()
            if batch.stored and not self.fence.doubts_session():
                return self.fence.require_lease()
        return self.require_working()

    async def await_space(self) -> None:
        """Call this before a visitor's write, so that a crowd's are spread over many commits."""
        async with self._turnstile:
            while (batch := self._gathering) and not self._failure:
                if len(batch.writes) < _WRITES_IN_A_FULL_BATCH + 2 * self._busyness:
                    return
                await batch.ended.wait()

    def require_working(self) -> None:
        if self._failure:
            raise StoreError(self._failure)
        self.fence.require_lease()

    async def keep_committing(self) -> None:
        """Commits batch after batch, until a commit fails or the task is cancelled."""
        try:
            while True:
                await self._has_work.wait()
                self._has_work.clear()
                batch, self._gathering = self._gathering, None
                assert batch
                pause_s = min(_LONGEST_PAUSE_S, (len(batch.actions) - 1) * _PAUSE_PER_ACTION_S)
                next_at = time.perf_counter() + pause_s
                await self._commit(batch)
                left_s = next_at - time.perf_counter()
                if left_s > 0 and not self._turnstile.locked():
                    await asyncio.sleep(left_s)
        except StoreError as error:
            self._failure = str(error)
            raise
        finally:
            self._failure = self._failure or "the generation has ended"
            for unstored in (self._writing, self._gathering):
                if unstored:
                    unstored.ended.set()

    def _awaited_batch(self) -> Batch | None:
        """Returns the batch that must be committed before anything more is sent, if any."""
        batch = self._gathering or self._writing
        return self._open_batch() if not batch and self.fence.doubts_session() else batch

    def _open_batch(self) -> Batch:
        self._gathering = Batch()
        self._has_work.set()
        return self._gathering

    async def _commit(self, batch: Batch) -> None:
        self._writing = batch
        self.fence.require_lease()
        actions = len(batch.actions)
        self._busyness = actions if actions >= _ACTIONS_OF_A_BUSY_BATCH else 0
        with storing_moves() if actions and not self._busyness else nullcontext():
            await self._store(batch)
        batch.stored = True
        batch.ended.set()
        for callback in batch.callbacks:
            try:
                callback()
            except Exception:
                log.exception("Sending after a commit failed.")
                self._metrics.faults.labels("sending").inc()
        self._writing = None
        if size := batch.size:
            self._metrics.ack_latency.observe(time.perf_counter() - batch.begun)
            self._metrics.batch_size.observe(size)

    async def _store(self, batch: Batch) -> None:
        now = self._clock.now()
        append = _APPEND if self.fence.lease_ends is None else _APPEND_UNDER_LEASE
        filed, trim = self._filing.file_old_actions(now), self._filing.trim(now)
        while True:
            actions = msgspec.json.encode(batch.actions).decode()
            entry = statement(append, self.generation, now, actions)
            try:
                return await self.fence.commit([entry, *batch.writes, *filed, *trim])
            except QueryError as error:
                if error.write is entry and isinstance(error, ConstraintError):
                    raise StoreError("this node's lease has been revoked") from None
                if not (author := batch.author_of(error.write)):
                    raise
                for unstored in filter(None, (batch, self._gathering)):
                    unstored.withdraw(author)
                author.fail(error)
                trim = []  # the next commit files that room's actions from the journal
