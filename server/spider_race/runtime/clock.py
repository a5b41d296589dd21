"""The only source of time, so that tests can bring their own."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol

DAY_MS = 24 * 3_600_000


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock:
    def __init__(self) -> None:
        self._started_ns = time.monotonic_ns()

    def now(self) -> int:
        """Uptime in milliseconds. It never goes back, and races are timed by it alone."""
        return (time.monotonic_ns() - self._started_ns) // 1_000_000

    def wall(self) -> int:
        """Unix time in milliseconds, for dates."""
        return time.time_ns() // 1_000_000

    def call_at(self, moment: int, callback: Callable[[], None]) -> Timer:
        """Call back at about that uptime: the event loop may be a little early, or late."""
        return asyncio.get_running_loop().call_later((moment - self.now()) / 1000, callback)

    async def sleep(self, duration_ms: int, wake_up: asyncio.Event | None = None) -> None:
        """Sleeps until the time is up or `wake_up` is set. The timer sets `wake_up` too."""
        woken = wake_up or asyncio.Event()
        timer = self.call_at(self.now() + duration_ms, woken.set)
        try:
            await woken.wait()
        finally:
            timer.cancel()
