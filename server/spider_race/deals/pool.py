"""Proven deals, made ahead of need and handed out once each, first to those who wait."""

import asyncio
from collections.abc import Callable
from functools import partial

from spider_race.deals.queries import inherited_pool, pooled_deal, pooled_deals, used_deal
from spider_race.deals.worker import Need, Worker
from spider_race.engine.deck import SUIT_MODES
from spider_race.race.deal import Deal
from spider_race.refusal import Refusal, RefusedError
from spider_race.runtime.ids import new_seed
from spider_race.runtime.metrics import Metrics
from spider_race.runtime.settings import Settings
from spider_race.runtime.tasks import Tasks
from spider_race.solver.solve import widths
from spider_race.store.database import Database
from spider_race.store.journal import Journal

_LOW_WATER = 3
_LONGEST_WAIT_S = 30
_NEEDS_OF_ROOMS = (Need.SOMEBODY_IS_READY, Need.SOMEBODY_IS_THERE, Need.TOP_UP)

AskAgain = Callable[[], None]


class Pool:
    def __init__(
        self, journal: Journal, worker: Worker, settings: Settings, tasks: Tasks, metrics: Metrics
    ) -> None:
        self._journal = journal
        self._worker = worker
        self._size = settings.pool_size
        self._deals: dict[int, list[Deal]] = {suits: [] for suits in SUIT_MODES}
        # By suits and need. Dictionaries serve as ordered sets.
        self._waiting: dict[tuple[int, Need], dict[AskAgain, None]] = {
            (suits, need): {} for suits in SUIT_MODES for need in _NEEDS_OF_ROOMS
        }
        self._has_work = asyncio.Event()
        tasks.supervise("pool", self._keep_filling)
        for suits, deals in self._deals.items():
            metrics.pool.labels(suits).set_function(partial(len, deals))

    async def load(self, database: Database) -> None:
        self._journal.write(inherited_pool(self._journal.generation))
        await self._journal.settled()
        for deal in await pooled_deals(database, self._journal.generation):
            self._deals[deal.suits].append(deal)

    def take(self, suits: int, need: Need, ask_again: AskAgain) -> Deal | None:
        """Without a deal to spare for that need, `ask_again` is called once there is one.

        Store the deal before your next await, so that one commit both hands it out and uses it.
        """
        self._has_work.set()
        queue = self._waiting[suits, need]
        if not self._can_spare(suits, need):
            if ask_again not in queue:
                self.withdraw(ask_again)
                queue[ask_again] = None
            return None
        self.withdraw(ask_again)
        deal = self._deals[suits].pop()
        self._journal.write(used_deal(deal))
        return deal

    def withdraw(self, ask_again: AskAgain) -> None:
        for queue in self._waiting.values():
            queue.pop(ask_again, None)

    async def await_deal(self, suits: int, need: Need) -> Deal:
        arrived = asyncio.Event()
        try:
            async with asyncio.timeout(_LONGEST_WAIT_S):
                while not (deal := self.take(suits, need, arrived.set)):
                    await arrived.wait()
                    arrived.clear()
        except TimeoutError:
            raise RefusedError(Refusal.SOLVER_BUSY) from None
        finally:
            self.withdraw(arrived.set)
        return deal

    def _can_spare(self, suits: int, need: Need) -> bool:
        """Rooms with nobody in them leave half of the pool for those with people."""
        return len(self._deals[suits]) > (self._size // 2 if need is Need.TOP_UP else 0)

    def _need_in(self, suits: int) -> Need | None:
        waited_for = next((need for need in _NEEDS_OF_ROOMS if self._waiting[suits, need]), None)
        stock = len(self._deals[suits])
        if stock >= self._size:
            return waited_for
        return min(
            waited_for or Need.TOP_UP, Need.POOL_IS_LOW if stock < _LOW_WATER else Need.TOP_UP
        )

    def _most_pressing(self) -> tuple[Need, int, int] | None:
        """The need, the stock and the suits of the mode that should be served next."""
        needs = ((self._need_in(suits), len(deals), suits) for suits, deals in self._deals.items())
        return min(((need, stock, suits) for need, stock, suits in needs if need), default=None)

    async def _keep_filling(self) -> None:
        while True:
            if pressing := self._most_pressing():
                await self._add_one(suits=pressing[-1])
            else:
                self._has_work.clear()
                await self._has_work.wait()

    async def _add_one(self, suits: int) -> None:
        """One narrow try: a fresh seed is cheaper than a wider search."""

        def need() -> Need:
            """That of any mode, since the others wait behind this search."""
            return (self._most_pressing() or [Need.TOP_UP])[0]

        deal = Deal.of_seed(new_seed(), suits)
        if solution := await self._worker.solve(need, deal.cards, widths(suits)[:1]):
            self._deals[suits].append(deal.tried(solution))
            self._journal.write(pooled_deal(self._deals[suits][-1], self._journal.generation))
        for each in _NEEDS_OF_ROOMS:
            queue = self._waiting[suits, each]
            while queue and self._can_spare(suits, each):
                ask_again = next(iter(queue))
                del queue[ask_again]
                ask_again()
                await asyncio.sleep(0)  # a task that was woken takes its deal before the next asks
