"""Lets callers who ask for different things in one turn of the event loop share a lookup."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Generic, TypeVar

from spider_race.runtime.tasks import Detached

T = TypeVar("T")


class Batcher(Generic[T]):
    def __init__(
        self, look_up: Callable[[Sequence[str]], Awaitable[Mapping[str, T]]], most_at_once: int
    ) -> None:
        self._look_up = look_up
        self._most_at_once = most_at_once
        self._asked: list[str] = []
        self._lookup: Detached[Mapping[str, T]] | None = None

    async def get(self, key: str) -> T | None:
        if self._lookup is None or len(self._asked) >= self._most_at_once:
            self._asked = []
            self._lookup = Detached(self._run(self._asked))
        self._asked.append(key)
        return (await self._lookup.outcome()).get(key)

    async def _run(self, asked: list[str]) -> Mapping[str, T]:
        """Runs in the loop's next turn, for all who have asked in this one."""
        if asked is self._asked:
            self._lookup = None
        return await self._look_up(asked)
