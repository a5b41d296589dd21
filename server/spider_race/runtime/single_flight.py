"""Lets callers who ask for the same thing at the same time share one answer."""

from collections.abc import Callable, Coroutine, Hashable
from typing import Generic, TypeVar

from spider_race.runtime.tasks import Detached

T = TypeVar("T")


class SingleFlight(Generic[T]):
    def __init__(self) -> None:
        self._flights: dict[Hashable, Detached[T]] = {}

    def __contains__(self, key: Hashable) -> bool:
        return key in self._flights

    async def run(self, key: Hashable, work: Callable[[], Coroutine[object, object, T]]) -> T:
        if key not in self._flights:
            self._flights[key] = Detached(work())
            self._flights[key].task.add_done_callback(lambda _: self._flights.pop(key))
        return await self._flights[key].outcome()
