"""Proven deals, made ahead of need and handed out once each."""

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


class Pool:
    def __init__(
        self, journal: Journal, worker: Worker, settings: Settings, tasks: Tasks, metrics: Metrics
    ) -> None:
        self._journal = journal
        self._worker = worker
        self._size = settings.pool_size
        self._deals: dict[int, list[Deal]] = {suits: [] for suits in SUIT_MODES}
        # Dictionaries serve as ordered sets, so that each waiter is queued only once.
        self._waiting: dict[int, dict[Callable[[], None], None]] = {s: {} for s in SUIT_MODES}
        self._has_work = asyncio.Event()
        tasks.supervise("pool", self._keep_filling)
        for suits, deals in self._deals.items():
            metrics.pool.labels(suits).set_function(partial(len, deals))

    async def load(self, database: Database) -> None:
        self._journal.write(inherited_pool(self._journal.generation))
        await self._journal.settled()
        for deal in await pooled_deals(database, self._journal.generation):
            self._deals[deal.suits].append(deal)

    def take(self, suits: int, ask_again: Callable[[], None]) -> Deal | None:
        """Without a deal at hand, `ask_again` is called once there is one.

        Store the deal before your next await, so that one commit both hands it out and uses it.
        """
        self._has_work.set()
        if not self._deals[suits]:
            self._waiting[suits][ask_again] = None
            return None
        deal = self._deals[suits].pop()
        self._journal.write(used_deal(deal))
        return deal

    async def await_deal(self, suits: int) -> Deal:
        arrived = asyncio.Event()
        try:
            async with asyncio.timeout(_LONGEST_WAIT_S):
                while not (deal := self.take(suits, arrived.set)):
                    await arrived.wait()
                    arrived.clear()
        except TimeoutError:
            raise RefusedError(Refusal.SOLVER_BUSY) from None
        return deal

    async def _keep_filling(self) -> None:
        while True:
            suits = min(SUIT_MODES, key=lambda s: (not self._waiting[s], len(self._deals[s])))
            if self._waiting[suits] or len(self._deals[suits]) < self._size:
                await self._add_one(suits)
            else:
                self._has_work.clear()
                await self._has_work.wait()

    async def _add_one(self, suits: int) -> None:
        """One narrow try: a fresh seed is cheaper than a wider search."""
        deals, waiting = self._deals[suits], self._waiting[suits]
        need = Need.POOL_IS_LOW if len(deals) < _LOW_WATER else Need.TOP_UP
        deal = Deal.of_seed(new_seed(), suits)
        if solution := await self._worker.solve(need, deal.cards, widths(suits)[:1]):
            deals.append(deal.tried(solution))
            self._journal.write(pooled_deal(deals[-1], self._journal.generation))
        while deals and waiting:
            ask_again = next(iter(waiting))
            del waiting[ask_again]
            ask_again()
