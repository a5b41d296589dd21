"""Gets each room its deal from the pool, or has the worker try and grade a chosen one."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from cachetools import LRUCache

from spider_race.deals.jobs import Grading
from spider_race.deals.pool import Pool, Wish
from spider_race.deals.turns import Claim, Need
from spider_race.deals.worker import WorkerError
from spider_race.deals.workers import Workers
from spider_race.engine.deck import Deck
from spider_race.race.deal import Deal, Proof
from spider_race.race.race import Phase
from spider_race.race.room import Room
from spider_race.runtime.askers import Asker, Askers, Shares
from spider_race.runtime.slices import in_slices
from spider_race.runtime.tasks import Tasks
from spider_race.solver.solve import widths
from spider_race.store.journal import Journal
from spider_race.store.pool import tried_deal

SHARES = Shares(per_player=50, per_address=100, in_all=500)  # past these, a deal is not tried
_WIDTHS_PER_TRIAL = 4
_TRIALS_REMEMBERED = 100


class _Chooser(NamedTuple):
    room: Room
    deal: Deal
    publish: Callable[[], None]
    asker: Asker


class _Trial(NamedTuple):
    """The search for a win on one deck. It serves every room that has chosen those cards."""

    task: asyncio.Task[None]
    choosers: dict[str, _Chooser]  # by race
    begun_by: Asker


@dataclass
class Dealer:
    pool: Pool
    workers: Workers
    askers: Askers
    journal: Journal
    tasks: Tasks

    def __post_init__(self) -> None:
        self._trials: dict[Deck, _Trial] = {}
        self._on_trial: dict[str, Deal] = {}  # by race
        self._tried: LRUCache[Deck, Deal] = LRUCache(_TRIALS_REMEMBERED)

    def serve(self, room: Room, publish: Callable[[], None]) -> bool:
        """Gets the room's deal, and returns whether it changed. A later change calls `publish`."""
        race, before = room.race, room.race.deal
        if self._on_trial.get(race.id, before) is not before:
            self._withdraw(race.id)
        if before.proof is Proof.PREPARING:
            need = _need_of(room)
            player = None if need is Need.NOBODY_WAITS else room.seating.owner
            wish = Wish(need, before.suits, race.grades, player)
            race.deal = self.pool.take(wish, publish) or before
        elif before.proof is Proof.TRYING and race.id not in self._on_trial:
            asker = self.askers.of(room.seating.owner)
            if known := self._tried.get(before.cards):
                race.deal = before.tried_as(known)
            elif before.cards in self._trials or self._has_room_for(asker):
                self._ask(race.id, _Chooser(room, before, publish, asker))
            else:
                race.deal = before.tried(None)
        return race.deal is not before

    def forget(self, publish: Callable[[], None]) -> None:
        """Stops making a deal for a room that leaves memory."""
        self.pool.withdraw(publish)

    def _has_room_for(self, asker: Asker) -> bool:
        return SHARES.has_room_for(asker, (trial.begun_by for trial in self._trials.values()))

    def _ask(self, race_id: str, chooser: _Chooser) -> None:
        deal = self._on_trial[race_id] = chooser.deal
        if deal.cards not in self._trials:
            choosers: dict[str, _Chooser] = {}
            task = self.tasks.start("deal trial", self._try(deal, choosers))
            self._trials[deal.cards] = _Trial(task, choosers, chooser.asker)
        self._trials[deal.cards].choosers[race_id] = chooser

    def _withdraw(self, race_id: str) -> None:
        cards = self._on_trial.pop(race_id).cards
        del self._trials[cards].choosers[race_id]
        if not self._trials[cards].choosers:
            self._trials.pop(cards).task.cancel()

    async def _try(self, deal: Deal, choosers: dict[str, _Chooser]) -> None:
        def claims() -> list[Claim]:
            return [Claim(chooser.asker, Need.CHOSEN_DEAL) for chooser in choosers.values()]

        tries = widths(deal.suits)[:_WIDTHS_PER_TRIAL]
        try:
            grade = await self.workers.run(claims, Grading(deal.cards, deal.suits))
            known = deal.tried(await self.workers.solve(claims, deal.cards, tries)).graded(grade)
            self._tried[deal.cards] = known
        except WorkerError as error:  # the deal stays unproven, or the lobby would wait for ever
            self.tasks.report("deal trial", error)
            known = deal.tried(None)
        del self._trials[deal.cards]
        for race_id in choosers:
            del self._on_trial[race_id]
        async for race_id, (room, chosen, publish, _) in in_slices(choosers.items()):
            tried = chosen.tried_as(known)
            self.journal.write(tried_deal(race_id, tried))  # the room may have another race by now
            if room.race.deal is chosen:
                room.race.deal = tried
                if room.race.phase is Phase.LOBBY:
                    publish()


def _need_of(room: Room) -> Need:
    if room.seating.ready or room.begins_at is not None:
        return Need.SOMEBODY_IS_READY
    return Need.SOMEBODY_IS_THERE if room.seating.is_attended else Need.NOBODY_WAITS
