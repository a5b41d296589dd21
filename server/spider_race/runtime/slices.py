"""Lets long work share the event loop with the races.

All such work together gets a slice of about a millisecond, and then the loop has a turn. While
moves are being made, the work also rests for a millisecond after each slice. In that rest, moves
are answered at full speed, and SQLite's threads get the interpreter. A slice also waits a
little for a commit of moves to end, since each of its round trips would wait behind a slice.
"""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import contextmanager
from time import perf_counter
from typing import TypeVar
from weakref import WeakKeyDictionary

T = TypeVar("T")

_SLICE_S = 0.001
_REST_S = 0.001
_RESTING_FOR_S = 0.5  # after a move
_LONGEST_WAIT_FOR_COMMIT_S = 0.006
_MOST_WOKEN_AT_ONCE = 8


class _Scheduler:
    def __init__(self) -> None:
        self.slice_ends = 0.0
        self.rests_until = 0.0
        self.commits = 0  # commits of moves that are under way
        # Served in turn, so that a crowd of downloads counts as one against all other work.
        self._queues: tuple[deque[asyncio.Future[bool]], ...] = (deque(), deque())
        self._turn = 0
        self._is_running = False

    async def wait(self, *, bulk: bool) -> None:
        loop, now = asyncio.get_running_loop(), perf_counter()
        if not self._is_running and now >= self.slice_ends + _REST_S:
            self.slice_ends = now + _SLICE_S
            return
        woken: asyncio.Future[bool] = loop.create_future()
        self._queues[bulk].append(woken)
        if not self._is_running:
            self._is_running = True
            self._rest(loop)
        if await woken:
            self.slice_ends = perf_counter() + _SLICE_S

    def _rest(self, loop: asyncio.AbstractEventLoop) -> None:
        now = perf_counter()
        if now < self.rests_until:
            loop.call_later(_REST_S, self._begin_slice, loop, now + _REST_S)
        else:
            loop.call_soon(self._begin_slice, loop, now)

    def _begin_slice(self, loop: asyncio.AbstractEventLoop, due: float) -> None:
        now = perf_counter()
        overdue_s = now - due - (_LONGEST_WAIT_FOR_COMMIT_S if now < self.rests_until else 0)
        if self.commits and overdue_s < 0:
            loop.call_later(_REST_S, self._begin_slice, loop, due)
            return
        # An overloaded loop comes round late. Then more are woken, so that they keep their share.
        missed = int(max(0, overdue_s) / _SLICE_S)
        for _ in range(min(1 + missed, _MOST_WOKEN_AT_ONCE)):
            self._wake_one(with_new_slice=True)
        loop.call_soon(self._continue_slice, loop)

    def _continue_slice(self, loop: asyncio.AbstractEventLoop) -> None:
        if not any(self._queues):
            self._is_running = False
        elif perf_counter() < self.slice_ends:
            self._wake_one(with_new_slice=False)
            loop.call_soon(self._continue_slice, loop)
        else:
            self._rest(loop)

    def _wake_one(self, *, with_new_slice: bool) -> None:
        while any(self._queues):
            self._turn = 1 - self._turn
            queue = self._queues[self._turn]
            if queue and not (woken := queue.popleft()).cancelled():
                woken.set_result(with_new_slice)
                return


_schedulers: WeakKeyDictionary[asyncio.AbstractEventLoop, _Scheduler] = WeakKeyDictionary()


def _scheduler() -> _Scheduler:
    loop = asyncio.get_running_loop()
    return _schedulers.get(loop) or _schedulers.setdefault(loop, _Scheduler())


async def share_the_loop(*, bulk: bool = False) -> None:
    """Call this between steps of well under a millisecond. It waits if the slice is used up."""
    scheduler = _scheduler()
    if perf_counter() >= scheduler.slice_ends:
        await scheduler.wait(bulk=bulk)


async def in_slices(items: Iterable[T], *, bulk: bool = False) -> AsyncIterator[T]:
    """Yields the items, pausing for other work. Pass a copy of anything that may change."""
    scheduler = _scheduler()
    for item in items:
        if perf_counter() >= scheduler.slice_ends:
            await scheduler.wait(bulk=bulk)
        yield item


@contextmanager
def storing_moves() -> Iterator[None]:
    scheduler = _scheduler()
    scheduler.rests_until = perf_counter() + _RESTING_FOR_S
    scheduler.commits += 1
    try:
        yield
    finally:
        scheduler.commits -= 1
