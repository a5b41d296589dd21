"""Runs stored jobs, each on one node.

The server's own run one of a kind at a time. Those that people asked for run side by side, and take
turns at the workers.
"""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Any, TypeVar

import msgspec

from spider_race.refusal import Refusal, RefusedError
from spider_race.rooms.peers import Peers
from spider_race.runtime.askers import Asker, Shares
from spider_race.runtime.clock import Clock
from spider_race.runtime.outages import OutageError
from spider_race.runtime.tasks import Tasks
from spider_race.store.database import Database, Write
from spider_race.store.jobs import Job, StoredJob, added_job, added_within, askers_of, due_jobs
from spider_race.store.transactions import Transactions

J = TypeVar("J", bound=Job)

LOOK_EVERY_MS = 2000
SHARES = Shares(per_player=1, per_address=20, in_all=100)  # of each kind
_LONGEST_WAIT_S = 5


class Jobs:
    def __init__(
        self,
        database: Database,
        transactions: Transactions,
        peers: Peers,
        tasks: Tasks,
        clock: Clock,
    ) -> None:
        self._database = database
        self._transactions = transactions
        self._peers = peers
        self._tasks = tasks
        self._clock = clock
        self._handlers: dict[type[Job], Callable[[Any], Awaitable[Sequence[Write]]]] = {}
        self._wake_ups: defaultdict[type[Job], asyncio.Event] = defaultdict(asyncio.Event)
        self._running: set[str] = set()

    def handle(self, kind: type[J], handler: Callable[[J], Awaitable[Sequence[Write]]]) -> None:
        """The handler's writes are committed together with the job's removal.

        After a crash or an error the handler runs again, so all else that it does must be safe
        to repeat.
        """
        self._handlers[kind] = handler
        self._tasks.supervise(kind.name, partial(self._keep_running, kind))

    async def add(self, job: Job) -> None:
        await self._transactions.commit(added_job(job))
        self._wake_ups[type(job)].set()

    async def ask_for(self, job: Job, asker: Asker) -> None:
        """For one who asks until it is done. Past their share nothing is stored, so what they
        stop asking for is dropped.
        """
        waiting = await askers_of(self._database, type(job))
        if len(waiting) >= SHARES.in_all:
            raise RefusedError(Refusal.SOLVER_BUSY)
        if SHARES.has_room_for(asker, waiting):
            await self._transactions.commit(added_within(SHARES, job, asker))
            self._wake_ups[type(job)].set()

    async def asker_of(self, job: Job) -> Asker:
        return await StoredJob.of(job).asker(self._database)

    async def run_now(self, job: Job) -> None:
        """Start a job that has been added, and wait a little for it. A long one goes on alone."""
        running = self._tasks.start(job.name, self._run_once(type(job), StoredJob.of(job)))
        await asyncio.wait([running], timeout=_LONGEST_WAIT_S)

    async def failures(self, job: Job) -> int | None:
        """How often a job that waits has failed. None if it doesn't wait."""
        return await StoredJob.of(job).failures(self._database)

    async def _keep_running(self, kind: type[Job]) -> None:
        wake_up = self._wake_ups[kind]
        while True:
            wake_up.clear()
            timer = self._clock.call_at(self._clock.now() + LOOK_EVERY_MS, wake_up.set)
            try:
                for stored in await due_jobs(self._database, kind, self._clock.wall()):
                    if stored.has_asker:
                        self._tasks.start(kind.name, self._run_once(kind, stored))
                    else:
                        await self._run_once(kind, stored)
                await wake_up.wait()
            finally:
                timer.cancel()

    async def _run_once(self, kind: type[Job], stored: StoredJob) -> None:
        claim = f"job {stored.kind} {stored.payload}"
        if claim in self._running:
            return
        self._running.add(claim)
        try:
            if await self._peers.claim_free([claim]):
                try:
                    if await stored.failures(self._database) == stored.tries:  # or it has just run
                        await self._try(kind, stored)
                finally:
                    self._peers.release(claim)
        finally:
            self._running.discard(claim)

    async def _try(self, kind: type[Job], stored: StoredJob) -> None:
        try:
            writes = await self._handlers[kind](msgspec.json.decode(stored.payload, type=kind))
            await self._transactions.commit(*writes, stored.done())
        except Exception as error:
            if not isinstance(error, OutageError | RefusedError):
                self._tasks.report(kind.name, error)
            await self._transactions.commit(stored.postponed(self._clock.wall()))
