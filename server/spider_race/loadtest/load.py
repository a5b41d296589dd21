"""Keeps racers playing, and measures the server meanwhile."""

import asyncio
import statistics
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from typing import NamedTuple

from spider_race.loadtest.racers import Racer
from spider_race.loadtest.rooms import for_each
from spider_race.loadtest.subject import BenchError, Subject, cpu_seconds

WARM_UP_S = 5


class Figures(NamedTuple):
    actions_per_s: float
    cpu_us: float  # of the server, for each action
    others_cpu_us: float  # of the other processes that were named
    median_ms: float
    p99_ms: float
    megabytes: float


@asynccontextmanager
async def playing(
    start_race: Callable[[], Awaitable[Sequence[Racer]]], rooms: int, every_s: float
) -> AsyncIterator["Load"]:
    """Starts the races. Each is played as soon as it starts, so that no socket lies idle."""
    load = Load()

    async def add_race(_: int) -> None:
        for racer in await start_race():
            load.add(racer, every_s)

    try:
        await for_each(range(rooms), add_race)
        yield load
    finally:
        await load.end()


class Load:
    def __init__(self) -> None:
        self.racers: list[Racer] = []
        self._waits_s: list[float] = []  # for each ack
        self._tasks: list[asyncio.Task[None]] = []

    def add(self, racer: Racer, every_s: float) -> None:
        self.racers.append(racer)
        self._tasks.append(asyncio.create_task(racer.keep_playing(every_s, self._waits_s)))

    async def end(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def measure(
        self,
        subject: Subject,
        seconds: int,
        others: Sequence[int] = (),
        each_second: Callable[[], None] = lambda: None,
    ) -> Figures:
        """`others` are the ids of processes whose CPU time is counted apart."""

        async def wait() -> None:
            for _ in range(seconds):
                await asyncio.sleep(1)
                each_second()
                self._require_all_playing()

        return await self.measure_during(wait(), subject, others)

    async def measure_during(
        self, work: Awaitable[object], subject: Subject, others: Sequence[int] = ()
    ) -> Figures:
        own_before, others_before = cpu_seconds(subject.pid), sum(map(cpu_seconds, others))
        self._waits_s.clear()
        begun = time.perf_counter()
        await work
        self._require_all_playing()
        waits_s, elapsed_s = sorted(self._waits_s), time.perf_counter() - begun
        if not waits_s:
            raise BenchError("No action was acknowledged.")
        return Figures(
            actions_per_s=len(waits_s) / elapsed_s,
            cpu_us=(cpu_seconds(subject.pid) - own_before) * 1e6 / len(waits_s),
            others_cpu_us=(sum(map(cpu_seconds, others)) - others_before) * 1e6 / len(waits_s),
            median_ms=statistics.median(waits_s) * 1000,
            p99_ms=waits_s[len(waits_s) * 99 // 100] * 1000,
            megabytes=subject.megabytes(),
        )

    def _require_all_playing(self) -> None:
        for task in self._tasks:
            if task.done():
                task.result()  # raises what ended it
