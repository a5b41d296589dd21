"""Work that goes on in the background."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Generic, TypeVar

from spider_race.runtime.clock import Clock
from spider_race.runtime.metrics import Metrics
from spider_race.runtime.outages import OutageError

T = TypeVar("T")

log = logging.getLogger(__name__)

RESTART_AFTER_MS = 1000
_LONGEST_PAUSE_MS = 60_000


class Tasks:
    """Tasks that end together. A fault in one is logged and counted, and stops no other."""

    def __init__(self, clock: Clock, metrics: Metrics) -> None:
        self._clock = clock
        self._metrics = metrics
        self._tasks: set[asyncio.Task[None]] = set()
        self._may_loop = asyncio.Event()
        self._ended = False

    def start(self, name: str, work: Coroutine[object, object, None]) -> asyncio.Task[None]:
        """Runs the work once, in the background."""
        task = asyncio.create_task(work, name=name)
        self._tasks.add(task)
        task.add_done_callback(self._finish)
        if self._ended:
            task.cancel()
        return task

    def supervise(self, name: str, loop: Callable[[], Awaitable[None]]) -> None:
        """Keep an endless loop running, from `start_loops` on, through faults and outages."""

        async def outlast_outages() -> None:
            await self._may_loop.wait()
            while True:
                with suppress(OutageError):
                    await self.restarting(name, loop)
                await self._clock.sleep(RESTART_AFTER_MS)

        self.start(name, outlast_outages())

    def every(self, period_ms: int, name: str, work: Callable[[], Awaitable[None]]) -> None:
        """Supervise a loop that does the work, pauses, and does it again."""

        async def loop() -> None:
            while True:
                await work()
                await self._clock.sleep(period_ms)

        self.supervise(name, loop)

    def start_loops(self) -> None:
        self._may_loop.set()

    async def restarting(self, name: str, loop: Callable[[], Awaitable[None]]) -> None:
        """Run the loop again after each fault. An outage is the caller's to handle."""
        pause_ms = RESTART_AFTER_MS
        while True:
            begun = self._clock.now()
            try:
                return await loop()
            except OutageError:
                raise
            except Exception as error:
                self.report(name, error)
            if self._clock.now() - begun > _LONGEST_PAUSE_MS:
                pause_ms = RESTART_AFTER_MS
            await self._clock.sleep(pause_ms)
            pause_ms = min(2 * pause_ms, _LONGEST_PAUSE_MS)  # a lasting fault mustn't flood the log

    def report(self, name: str, error: BaseException) -> None:
        log.error("Background work failed: %s.", name, exc_info=error)
        self._metrics.faults.labels(name).inc()

    async def end(self) -> None:
        self._ended = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _finish(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if error and not isinstance(error, OutageError):
            self.report(task.get_name(), error)


class Detached(Generic[T]):
    """Work that goes on when whoever waits for it gives up.

    Unlike under `asyncio.shield`, a failure that nobody waits for any more is not logged.
    """

    def __init__(self, work: Coroutine[object, object, T]) -> None:
        self.task = asyncio.create_task(work)
        self.task.add_done_callback(lambda task: task.cancelled() or task.exception())

    async def outcome(self) -> T:
        await asyncio.wait([self.task])
        return self.task.result()
