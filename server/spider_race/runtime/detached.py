"""Work that goes on when whoever waits for it gives up."""

import asyncio
from collections.abc import Coroutine
from typing import Generic, TypeVar

T = TypeVar("T")


class Detached(Generic[T]):
    """Unlike under `asyncio.shield`, a failure that nobody waits for any more is not logged."""

    def __init__(self, work: Coroutine[object, object, T]) -> None:
        self.task = asyncio.create_task(work)
        self.task.add_done_callback(lambda task: task.cancelled() or task.exception())

    async def outcome(self) -> T:
        await asyncio.wait([self.task])
        return self.task.result()
