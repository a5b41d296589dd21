"""Gets each room its deal from the pool, or has the worker try and grade a chosen one."""

import asyncio
from collections.abc import Callable

from spider_race.deals.jobs import Grading
from spider_race.deals.pool import Pool
from spider_race.deals.queries import tried_deal
from spider_race.deals.worker import Need, Worker, WorkerError
from spider_race.race.deal import Deal, Proof
from spider_race.race.race import Phase
from spider_race.race.room import Room
from spider_race.runtime.tasks import Tasks
from spider_race.solver.solve import widths
from spider_race.store.journal import Journal

MOST_TRIALS = 50
_WIDTHS_PER_TRIAL = 4


class Dealer:
    def __init__(self, pool: Pool, worker: Worker, journal: Journal, tasks: Tasks) -> None:
        self._pool = pool
        self._worker = worker
        self._journal = journal
        self._tasks = tasks
        self._trials: dict[str, tuple[Deal, asyncio.Task[None]]] = {}  # by race

    def serve(self, room: Room, publish: Callable[[], None]) -> bool:
        """Say whether the deal has changed now. If it does later, `publish` is called."""
        race, before = room.race, room.race.deal
        if race.id in self._trials and self._trials[race.id][0] is not before:
            self._trials.pop(race.id)[1].cancel()
        if before.proof is Proof.PREPARING:
            race.deal = (
                self._pool.take(before.suits, race.grades, _need_of(room), publish) or before
            )
        elif before.proof is Proof.TRYING and race.id not in self._trials:
            if len(self._trials) < MOST_TRIALS:
                trial = self._tasks.start("deal trial", self._try(room, race.id, before, publish))
                self._trials[race.id] = before, trial
            else:
                race.deal = before.tried(None)
        return race.deal is not before

    def forget(self, publish: Callable[[], None]) -> None:
        """For a room that leaves memory, so that no deal is made for it."""
        self._pool.withdraw(publish)

    async def _try(self, room: Room, race_id: str, deal: Deal, publish: Callable[[], None]) -> None:
        tries = widths(deal.suits)[:_WIDTHS_PER_TRIAL]

        def need() -> Need:
            """Only a race with pace bots waits for the trial."""
            is_awaited = room.options.has_pace_bots and _need_of(room) is Need.SOMEBODY_IS_READY
            return Need.SOMEBODY_IS_READY if is_awaited else Need.CHOSEN_DEAL

        try:
            grade = await self._worker.run(need, Grading(deal.cards, deal.suits))
            tried = deal.tried(await self._worker.solve(need, deal.cards, tries)).graded(grade)
        except WorkerError as error:  # the lobby mustn't wait for ever, and it is unproven
            self._tasks.report("deal trial", error)
            tried = deal.tried(None)
        del self._trials[race_id]
        self._journal.write(tried_deal(race_id, tried))  # the room may have another race by now
        if room.race.deal is deal:
            room.race.deal = tried
            if room.race.phase is Phase.LOBBY:
                publish()


def _need_of(room: Room) -> Need:
    if room.seating.ready or room.begins_at is not None:
        return Need.SOMEBODY_IS_READY
    is_attended = any(seat.is_online for seat in room.seating.seats.values())
    return Need.SOMEBODY_IS_THERE if is_attended else Need.TOP_UP
