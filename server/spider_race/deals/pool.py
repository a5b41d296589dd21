"""Proven deals, made ahead of need and handed out once each, first to those who wait."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from spider_race.deals.jobs import Audition
from spider_race.deals.queries import inherited_pool, pooled_deal, pooled_deals, used_deal
from spider_race.deals.worker import Need, Worker
from spider_race.engine.deck import SUIT_MODES
from spider_race.engine.notation import line_in
from spider_race.race.deal import Deal
from spider_race.refusal import Refusal, RefusedError
from spider_race.runtime.ids import new_seed
from spider_race.runtime.metrics import Metrics
from spider_race.runtime.settings import Settings
from spider_race.runtime.tasks import Tasks
from spider_race.store.database import Database
from spider_race.store.journal import Journal
from spider_race.strategy.grading import GRADES, Grades

_LOW_WATER = 3
_LONGEST_WAIT_S = 30
_SHARE_OF_EACH_GRADE = 0.2  # at least, however many deals of the others there are

AskAgain = Callable[[], None]


class _Wish(NamedTuple):
    need: Need
    suits: int
    grades: Grades


class Pool:
    def __init__(
        self, journal: Journal, worker: Worker, settings: Settings, tasks: Tasks, metrics: Metrics
    ) -> None:
        self._journal = journal
        self._worker = worker
        self._size = settings.pool_size
        self._deals: dict[int, list[Deal]] = {suits: [] for suits in SUIT_MODES}
        # Dictionaries serve as ordered sets.
        self._waiting: defaultdict[_Wish, dict[AskAgain, None]] = defaultdict(dict)
        self._has_work = asyncio.Event()
        tasks.supervise("pool", self._keep_filling)
        for suits, deals in self._deals.items():
            metrics.pool.labels(suits).set_function(partial(len, deals))

    async def load(self, database: Database) -> None:
        self._journal.write(inherited_pool(self._journal.generation))
        await self._journal.settled()
        for deal in await pooled_deals(database, self._journal.generation):
            self._deals[deal.suits].append(deal)

    def take(self, suits: int, grades: Grades, need: Need, ask_again: AskAgain) -> Deal | None:
        """Without a deal to spare for that need, `ask_again` is called once there is one.

        Store the deal before your next await, so that one commit both hands it out and uses it.
        """
        self._has_work.set()
        wish = _Wish(need, suits, grades)
        queue, deal = self._waiting[wish], self._spare_for(wish)
        if deal is None:
            if ask_again not in queue:
                self.withdraw(ask_again)
                queue[ask_again] = None
            return None
        self.withdraw(ask_again)
        self._deals[suits].remove(deal)
        self._journal.write(used_deal(deal))
        return deal

    def withdraw(self, ask_again: AskAgain) -> None:
        for queue in self._waiting.values():
            queue.pop(ask_again, None)

    async def await_deal(self, suits: int, grades: Grades, need: Need) -> Deal:
        arrived = asyncio.Event()
        try:
            async with asyncio.timeout(_LONGEST_WAIT_S):
                while not (deal := self.take(suits, grades, need, arrived.set)):
                    await arrived.wait()
                    arrived.clear()
        except TimeoutError:
            raise RefusedError(Refusal.SOLVER_BUSY) from None
        finally:
            self.withdraw(arrived.set)
        return deal

    def _spare_for(self, wish: _Wish) -> Deal | None:
        """Rooms with nobody in them leave half of the pool for those with people."""
        deals = self._deals[wish.suits]
        if wish.need is Need.TOP_UP and len(deals) <= self._size // 2:
            return None
        return next((deal for deal in reversed(deals) if deal.grade in wish.grades), None)

    def _wishes_in(self, suits: int) -> list[_Wish]:
        """The most pressing first."""
        return sorted(
            wish for wish, queue in self._waiting.items() if queue and wish.suits == suits
        )

    def _lacking_in(self, suits: int) -> Grades:
        deals = self._deals[suits]
        if len(deals) < self._size:
            return GRADES
        counts = Counter(deal.grade for deal in deals)
        fewest = int(self._size * _SHARE_OF_EACH_GRADE)
        return tuple(grade for grade in GRADES if counts[grade] < fewest)

    def _wanted_in(self, suits: int) -> Grades:
        """While somebody waits, no time goes on proving a deal that is of no use to them."""
        wishes = self._wishes_in(suits)
        awaited = {grade for wish in wishes if wish.need is wishes[0].need for grade in wish.grades}
        return tuple(grade for grade in GRADES if grade in awaited) or self._lacking_in(suits)

    def _need_in(self, suits: int) -> Need | None:
        needs = [wish.need for wish in self._wishes_in(suits)]
        if self._lacking_in(suits):
            needs.append(Need.POOL_IS_LOW if len(self._deals[suits]) < _LOW_WATER else Need.TOP_UP)
        return min(needs, default=None)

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
        audition = Audition(deal.cards, suits, self._wanted_in(suits))
        grade, solution = await self._worker.run(need, audition)
        if solution:
            self._deals[suits].append(deal.tried(line_in(solution)).graded(grade))
            self._journal.write(pooled_deal(self._deals[suits][-1], self._journal.generation))
        for wish in self._wishes_in(suits):
            queue = self._waiting[wish]
            while queue and self._spare_for(wish):
                ask_again = next(iter(queue))
                del queue[ask_again]
                ask_again()
                await asyncio.sleep(0)  # a task that was woken takes its deal before the next asks
