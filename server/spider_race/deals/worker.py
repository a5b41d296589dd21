"""Hands searches to the worker process, one at a time, so that the event loop never solves."""

import asyncio
import logging
import subprocess
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from enum import IntEnum, auto
from itertools import count

import orjson

from spider_race.engine.deck import Deck
from spider_race.engine.game import Action
from spider_race.engine.notation import line_in, notation_of_line
from spider_race.race.deal import Solution
from spider_race.runtime.tasks import Tasks

log = logging.getLogger(__name__)

_LONGEST_JOB_S = 120
_TRIES_PER_JOB = 3
_RESPAWN_S = 0.2
_IDLE_S = 5

if sys.platform == "win32":
    _LOW_PRIORITY = subprocess.BELOW_NORMAL_PRIORITY_CLASS
else:
    _LOW_PRIORITY = 0  # the worker lowers its own


class Need(IntEnum):
    """Most pressing first. Every job is short, so none has to be interrupted."""

    POOL_IS_LOW = auto()
    CHOSEN_DEAL = auto()
    ANALYSIS = auto()
    TOP_UP = auto()


_Job = tuple[Need, int, bytes, asyncio.Future[Solution | None]]


class Worker:
    def __init__(self, tasks: Tasks) -> None:
        self._jobs: asyncio.PriorityQueue[_Job] = asyncio.PriorityQueue()
        self._arrival = count()
        self._process: asyncio.subprocess.Process | None = None
        tasks.supervise("worker", self._keep_working)

    async def solve(
        self, need: Need, cards: Deck, widths: Iterable[int], line: Sequence[Action] = ()
    ) -> Solution | None:
        """A win from where that line of play ends, by the first of the widths to find one."""
        for width in widths:
            job = orjson.dumps({"cards": cards, "line": notation_of_line(line), "width": width})
            answer = asyncio.get_running_loop().create_future()
            self._jobs.put_nowait((need, next(self._arrival), job, answer))
            solution: Solution | None = await answer
            if solution:
                return solution
        return None

    async def _keep_working(self) -> None:
        try:
            while True:
                _, _, job, answer = await self._next_job()
                solution = None if answer.cancelled() else await self._run(job)
                if not answer.cancelled():
                    answer.set_result(solution)
                await asyncio.sleep(0)  # so that the asker's next job is in the queue in time
        finally:
            await self._dismiss_worker()

    async def _next_job(self) -> _Job:
        """An idle worker is let go: it holds a quarter of a small server's memory."""
        with suppress(TimeoutError):
            async with asyncio.timeout(_IDLE_S):
                return await self._jobs.get()
        await self._dismiss_worker()
        return await self._jobs.get()

    async def _run(self, job: bytes) -> Solution | None:
        for _ in range(_TRIES_PER_JOB):
            try:
                async with asyncio.timeout(_LONGEST_JOB_S):
                    notation = orjson.loads(await self._ask_worker(job))
                return line_in(notation) if notation else None
            except (OSError, RuntimeError, ValueError):
                log.warning("The solver's worker stopped answering, and is replaced.")
                await self._dismiss_worker()
                await asyncio.sleep(_RESPAWN_S)
        return None

    async def _ask_worker(self, job: bytes) -> bytes:
        self._process = self._process or await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", "spider_race.deals.worker_process"),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            creationflags=_LOW_PRIORITY,
        )
        assert self._process.stdin
        assert self._process.stdout
        self._process.stdin.write(job + b"\n")
        return await self._process.stdout.readline()

    async def _dismiss_worker(self) -> None:
        worker, self._process = self._process, None
        if worker:
            with suppress(ProcessLookupError):
                worker.kill()
            await worker.wait()
