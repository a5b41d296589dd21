"""Hands jobs to worker processes, so that the event loop never solves. Equal jobs run once."""

import asyncio
from collections.abc import Iterable, Sequence
from typing import TypeVar

from spider_race.deals.jobs import Search, WorkerJob, packed
from spider_race.deals.turns import Claim, Claims, Need, Turns, Waiting
from spider_race.deals.worker import Worker
from spider_race.engine.deck import Deck
from spider_race.engine.game import Action
from spider_race.engine.notation import line_in
from spider_race.race.deal import Solution
from spider_race.runtime.askers import Asker
from spider_race.runtime.settings import Settings
from spider_race.runtime.tasks import Tasks

T = TypeVar("T")

_IDLE_S = 5


class Workers:
    def __init__(self, tasks: Tasks, settings: Settings) -> None:
        self._tasks = tasks
        self._all = [Worker() for _ in range(settings.workers)]
        self._idle = list(self._all)  # a stack, so that a process starts only when all are busy
        self._under_way: set[bytes] = set()
        self._turns = Turns()
        self._has_changed = asyncio.Event()
        tasks.supervise("workers", self._keep_dispatching)

    async def run(self, claim: Claim | Claims, job: WorkerJob[T]) -> T:
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        claims = claim if callable(claim) else lambda: [claim]
        self._turns.waiting.append(Waiting(claims, packed(job), answer))
        self._has_changed.set()
        return await answer

    async def solve(
        self, claim: Claim | Claims, cards: Deck, widths: Iterable[int], line: Sequence[Action] = ()
    ) -> Solution | None:
        """Returns a win from where `line` ends, trying each width in turn, or None."""
        for width in widths:
            if notation := await self.run(claim, Search(cards, tuple(line), width)):
                return line_in(notation)
        return None

    def askers_with(self, need: Need) -> list[Asker]:
        """Returns the asker of each claim with that need on an unfinished job."""
        waiting = (each for each in self._turns.waiting if not each.answer.done())
        return [claim.asker for each in waiting for claim in each.claims() if claim.need is need]

    async def _keep_dispatching(self) -> None:
        try:
            while True:
                self._has_changed.clear()
                while self._idle and (job := self._turns.next_job(self._under_way)):
                    self._under_way.add(job)
                    self._tasks.start("worker", self._work(self._idle.pop(), job))
                try:
                    async with asyncio.timeout(_IDLE_S):
                        await self._has_changed.wait()
                except TimeoutError:  # an idle worker holds a quarter of a small server's memory
                    await asyncio.gather(*(worker.dismiss() for worker in self._idle))
        finally:
            await asyncio.gather(*(worker.dismiss() for worker in self._all))

    async def _work(self, worker: Worker, job: bytes) -> None:
        try:
            result = await worker.answer_to(job)
        except Exception as error:
            for answer in self._turns.waiting_for(job):
                answer.set_exception(error)
        else:
            for answer in self._turns.waiting_for(job):
                answer.set_result(result)
        self._under_way.remove(job)
        self._idle.append(worker)
        # Set after the askers are woken, so that their next jobs are queued before the next pick.
        self._has_changed.set()
