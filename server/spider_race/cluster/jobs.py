"""Runs stored jobs: each on one node, and one of a kind at a time there."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Any, TypeVar

import msgspec

from spider_race.refusal import RefusedError
from spider_race.rooms.peers import Peers
from spider_race.runtime.clock import Clock
from spider_race.runtime.outages import OutageError
from spider_race.runtime.tasks import Tasks
from spider_race.store.database import Database, Write
from spider_race.store.jobs import Job, StoredJob, added_job, due_jobs
from spider_race.store.transactions import Transactions

J = TypeVar("J", bound=Job)

LOOK_EVERY_MS = 2000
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

    async def run_now(self, job: Job) -> None:
        """Start a job that has been added, and wait a little for it. A long one goes on alone."""
        running = self._tasks.start(job.name, self._run_once(type(job), StoredJob.of(job)))
        await asyncio.wait([running], timeout=_LONGEST_WAIT_S)

    async def failures(self, job: Job) -> int | None:
        """How often a job that waits has failed. None if it doesn't wait."""
        return await StoredJob.of(job).failures(self._database)

    async def backlog(self, kind: type[Job]) -> int:
        """How many are due, up to 100."""
        return len(await due_jobs(self._database, kind, self._clock.wall()))

    async def _keep_running(self, kind: type[Job]) -> None:
        wake_up = self._wake_ups[kind]
        while True:
            wake_up.clear()
            timer = self._clock.call_at(self._clock.now() + LOOK_EVERY_MS, wake_up.set)
            try:
                for stored in await due_jobs(self._database, kind, self._clock.wall()):
                    await self._run_once(kind, stored)
                await wake_up.wait()
            finally:
                timer.cancel()

    async def _run_once(self, kind: type[Job], stored: StoredJob) -> None:
        claim = f"job {stored.kind} {stored.payload}"
        if claim in self._running or not await self._peers.claim_free([claim]):
            return
        self._running.add(claim)
        try:
            if await stored.failures(self._database) is not None:  # or it has just been done
                await self._try(kind, stored)
        finally:
            self._running.discard(claim)
            self._peers.release(claim)

    async def _try(self, kind: type[Job], stored: StoredJob) -> None:
        try:
            writes = await self._handlers[kind](msgspec.json.decode(stored.payload, type=kind))
            await self._transactions.commit(*writes, stored.done())
        except Exception as error:
            if not isinstance(error, OutageError | RefusedError):
                self._tasks.report(kind.name, error)
            await self._transactions.commit(stored.postponed(self._clock.wall()))
