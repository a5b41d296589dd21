"""Lets callers who ask for the same thing at the same time share one answer."""

import asyncio
from collections.abc import Callable, Coroutine, Hashable
from typing import Generic, TypeVar

T = TypeVar("T")


class SingleFlight(Generic[T]):
    def __init__(self) -> None:
        self._flights: dict[Hashable, asyncio.Task[T]] = {}

    async def run(self, key: Hashable, work: Callable[[], Coroutine[object, object, T]]) -> T:
        if key not in self._flights:
            self._flights[key] = asyncio.create_task(work())
            self._flights[key].add_done_callback(lambda _: self._flights.pop(key))
        # A caller who gives up must not cut the work short for the others.
        return await asyncio.shield(self._flights[key])
