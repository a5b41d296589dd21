"""Hands jobs to the worker process, one at a time, so that the event loop never solves."""

import asyncio
import logging
import pickle
import subprocess
import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from enum import IntEnum, auto
from functools import partial
from typing import Any, NamedTuple, TypeVar

from spider_race.deals.jobs import LENGTH, Failed, Search, WorkerJob, packed
from spider_race.engine.deck import Deck
from spider_race.engine.game import Action
from spider_race.engine.notation import line_in
from spider_race.race.deal import Solution
from spider_race.runtime.tasks import Tasks

log = logging.getLogger(__name__)

T = TypeVar("T")

# How long the worker may be silent, in each try at one job. It grows, since on a busy machine a
# worker that is silent may only be waiting for the processor.
SILENCE_S = (1, 2, 4, 8, 16, 32)
_RESPAWN_S = 0.2
_IDLE_S = 5

if sys.platform == "win32":
    _LOW_PRIORITY = subprocess.BELOW_NORMAL_PRIORITY_CLASS
else:
    _LOW_PRIORITY = 0  # elsewhere the worker lowers its own priority


class Need(IntEnum):
    """Most pressing first. Every job is short, so none has to be interrupted."""

    SOMEBODY_IS_READY = auto()
    SOMEBODY_IS_THERE = auto()
    PAGE_WAITS = auto()
    BOT_RACES = auto()
    PLAN = auto()
    POOL_IS_LOW = auto()
    CHOSEN_DEAL = auto()
    ANALYSIS = auto()
    TOP_UP = auto()


class WorkerError(Exception):
    """There is no answer, which is not the same as finding no win."""


class _Waiting(NamedTuple):
    need: Callable[[], Need]  # asked when the next job is picked, since it may have changed
    job: bytes
    answer: asyncio.Future[Any]


class Worker:
    def __init__(self, tasks: Tasks) -> None:
        self._waiting: list[_Waiting] = []
        self._has_work = asyncio.Event()
        self._process: asyncio.subprocess.Process | None = None
        tasks.supervise("worker", self._keep_working)

    async def run(self, need: Need | Callable[[], Need], job: WorkerJob[T]) -> T:
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append(
            _Waiting(need if callable(need) else lambda: need, packed(job), answer)
        )
        self._has_work.set()
        return await answer

    def backlog(self, need: Need) -> int:
        return sum(each.need() is need for each in self._waiting)

    async def solve(
        self,
        need: Need | Callable[[], Need],
        cards: Deck,
        widths: Iterable[int],
        line: Sequence[Action] = (),
    ) -> Solution | None:
        """A win from where that line of play ends, by the first of the widths to find one."""
        for width in widths:
            if notation := await self.run(need, Search(cards, tuple(line), width)):
                return line_in(notation)
        return None

    async def _keep_working(self) -> None:
        try:
            while True:
                _, job, answer = await self._next_job()
                if not answer.cancelled():
                    await self._settle(job, answer)
                await asyncio.sleep(0)  # so that the asker's next job is in the queue in time
        finally:
            await self._dismiss_worker()

    async def _settle(self, job: bytes, answer: asyncio.Future[Any]) -> None:
        settle: Callable[[], None]
        try:
            settle = partial(answer.set_result, await self._answer_to(job))
        except Exception as error:
            settle = partial(answer.set_exception, error)
        if not answer.cancelled():
            settle()

    async def _next_job(self) -> _Waiting:
        """An idle worker is let go: it holds a quarter of a small server's memory."""
        if not self._waiting:
            self._has_work.clear()
            try:
                async with asyncio.timeout(_IDLE_S):
                    await self._has_work.wait()
            except TimeoutError:
                await self._dismiss_worker()
                await self._has_work.wait()
        most_pressing = min(self._waiting, key=lambda each: each.need())
        self._waiting.remove(most_pressing)
        return most_pressing

    async def _answer_to(self, job: bytes) -> object:
        for silence_s in SILENCE_S:
            try:
                answer = pickle.loads(await self._ask_worker(job, silence_s))
            except (OSError, EOFError, RuntimeError):  # uvloop's, for a pipe that has closed
                log.warning("The worker has died or stopped answering, and is replaced.")
                await self._dismiss_worker()
                await asyncio.sleep(_RESPAWN_S)
                continue
            if isinstance(answer, Failed):
                raise WorkerError(f"A job failed in the worker:\n{answer.traceback}")
            return answer
        raise WorkerError(f"{len(SILENCE_S)} workers in a row gave no answer to a job.")

    async def _ask_worker(self, job: bytes, silence_s: float) -> bytes:
        self._process = self._process or await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", "spider_race.deals.worker_process"),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            creationflags=_LOW_PRIORITY,
        )
        assert self._process.stdin
        assert self._process.stdout
        self._process.stdin.write(job)
        while True:
            async with asyncio.timeout(silence_s):
                (length,) = LENGTH.unpack(await self._process.stdout.readexactly(LENGTH.size))
                if length:
                    return await self._process.stdout.readexactly(length)

    async def _dismiss_worker(self) -> None:
        worker, self._process = self._process, None
        if worker:
            with suppress(ProcessLookupError):
                worker.kill()
            await worker.wait()
