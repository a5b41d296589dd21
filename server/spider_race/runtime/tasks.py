"""Work that goes on in the background."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Generic, TypeVar

T = TypeVar("T")

log = logging.getLogger(__name__)


class Tasks:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()
        self._ended = False

    def start(self, work: Coroutine[object, object, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finish)
        if self._ended:
            task.cancel()
        return task

    async def end(self) -> None:
        self._ended = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _finish(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and task.exception():
            log.error("Background work failed.", exc_info=task.exception())


class Detached(Generic[T]):
    """Unlike under `asyncio.shield`, a failure that nobody waits for any more is not logged."""

    def __init__(self, work: Coroutine[object, object, T]) -> None:
        self.task = asyncio.create_task(work)
        self.task.add_done_callback(lambda task: task.cancelled() or task.exception())

    async def outcome(self) -> T:
        await asyncio.wait([self.task])
        return self.task.result()
