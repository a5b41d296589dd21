"""Values that never change, fetched once for all who ask."""

from collections.abc import Awaitable, Callable, Hashable
from typing import Generic, TypeVar

from cachetools import LRUCache

from spider_race.runtime.single_flight import SingleFlight

T = TypeVar("T")


class SharedCache(Generic[T]):
    def __init__(self, most_bytes: int, size_of: Callable[[T], int]) -> None:
        self._values: LRUCache[Hashable, T] = LRUCache(most_bytes, size_of)
        self._fetching: SingleFlight[T] = SingleFlight()

    async def get(self, key: Hashable, fetch: Callable[[], Awaitable[T]]) -> T:
        async def fetch_and_keep() -> T:
            self._values[key] = value = await fetch()
            return value

        if key in self._values:
            return self._values[key]
        return await self._fetching.run(key, fetch_and_keep)
