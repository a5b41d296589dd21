"""Runs each player's analysis once, in the worker, and remembers it."""

from collections.abc import Sequence

from spider_race.deals.worker import Need, Worker
from spider_race.engine.game import Action
from spider_race.features.review.analysis import Analysis, analyse
from spider_race.features.review.queries import forgotten_analyses, load_analysis, saved_analysis
from spider_race.race.deal import Deal, Solution
from spider_race.race.entrant import Status
from spider_race.refusal import Reason, Refusal, RefusedError
from spider_race.rooms.records import Records
from spider_race.runtime.tasks import Tasks
from spider_race.solver.solve import widths
from spider_race.store.database import Database
from spider_race.store.facts import Facts, PlayerDeleted
from spider_race.store.timelines import load_timeline
from spider_race.store.transactions import Transactions

MOST_WAITING = 20


class ReviewRefusal(Reason):
    ALREADY_WON = "not_allowed", "You won that race, so there is nothing to analyse."


class Analyses:
    def __init__(
        self,
        database: Database,
        transactions: Transactions,
        records: Records,
        facts: Facts,
        worker: Worker,
        tasks: Tasks,
    ) -> None:
        self._database = database
        self._transactions = transactions
        self._records = records
        self._worker = worker
        self._tasks = tasks
        self._under_way: set[tuple[str, str]] = set()
        facts.subscribe(PlayerDeleted, lambda fact: [forgotten_analyses(fact.player_id)])

    async def get(self, race_id: str, player: str) -> Analysis | None:
        """None while it is being worked out."""
        key = race_id, player
        if key in self._under_way:
            return None
        if analysis := await load_analysis(self._database, *key):
            return analysis
        race = await self._records.over(race_id)
        own = next((person for person in race.people if person.player == player), None)
        if own is None:
            raise RefusedError(Refusal.NOT_RACING)
        if own.status is Status.WON:
            raise RefusedError(ReviewRefusal.ALREADY_WON)
        actions = [action for _, action in await load_timeline(self._database, race_id, player)]
        if key not in self._under_way:
            if len(self._under_way) >= MOST_WAITING:
                raise RefusedError(Refusal.SOLVER_BUSY)
            self._under_way.add(key)
            self._tasks.start("analysis", self._work_out(key, race.deal, actions))
        return None

    async def _work_out(self, key: tuple[str, str], deal: Deal, actions: list[Action]) -> None:
        async def solve(line: Sequence[Action], tries_hard: bool) -> Solution | None:
            tries = widths(deal.suits)[1:3] if tries_hard else widths(deal.suits)[:1]
            return await self._worker.solve(Need.ANALYSIS, deal.cards, tries, line)

        try:
            await self._transactions.commit(
                saved_analysis(*key, await analyse(actions, deal.solution, solve))
            )
        finally:
            self._under_way.discard(key)
