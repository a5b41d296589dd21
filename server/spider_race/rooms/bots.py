"""Has the worker play the honest bots' games, from the countdown on. No start waits for it."""

import asyncio
from typing import Protocol

from spider_race.deals.jobs import BotMoves
from spider_race.deals.worker import Need, Worker, WorkerError
from spider_race.engine.hints import Hint
from spider_race.race.deal import Deal
from spider_race.race.race import Race
from spider_race.race.room import Room
from spider_race.runtime.tasks import Tasks
from spider_race.store.database import Write
from spider_race.store.ghosts import settled_bot
from spider_race.strategy.levels import LEVELS, Level

MOST_RACES = 100  # whose bots wait for the worker; in any further race they give up unplayed


class BotsRoom(Protocol):
    room: Room

    def write(self, *writes: Write) -> None: ...

    def publish(self) -> None: ...


class HonestBots:
    def __init__(self, worker: Worker, tasks: Tasks) -> None:
        self._worker = worker
        self._tasks = tasks
        self._working: dict[BotsRoom, tuple[Race, asyncio.Task[None]]] = {}
        self._one_at_a_time = asyncio.Lock()  # taking turns would make every race late

    def serve(self, live: BotsRoom) -> None:
        race = live.room.race
        if live in self._working and self._working[live][0] is not race:
            self.forget(live)  # its countdown was called off
        if race.pending_bots and live not in self._working:
            work = self._settle_all(live, race, gives_up=len(self._working) >= MOST_RACES)
            self._working[live] = race, self._tasks.start("honest bots", work)

    def forget(self, live: BotsRoom) -> None:
        if live in self._working:
            self._working.pop(live)[1].cancel()

    async def whole_line(self, deal: Deal, level: Level) -> tuple[Hint, ...]:
        """For a start that waits for it, so only for a level that thinks briefly."""
        job = BotMoves(deal.cards, deal.suits, level, ())
        while moves := await self._worker.run(Need.SOMEBODY_IS_THERE, job):
            job = job._replace(line=(*job.line, *moves))
        return job.line

    async def _settle_all(self, live: BotsRoom, race: Race, *, gives_up: bool) -> None:
        for level in LEVELS:  # the quickest to work out first
            if bots := [bot for bot in race.pending_bots if bot.pending_level == level]:
                line = () if gives_up else await self._line_of(race.deal, level)
                live.write(*(settled_bot(race.id, *race.settle_bot(bot, line)) for bot in bots))
                live.publish()
        self._working.pop(live, None)

    async def _line_of(self, deal: Deal, level: Level) -> tuple[Hint, ...]:
        job = BotMoves(deal.cards, deal.suits, level, ())
        try:
            async with self._one_at_a_time:
                while moves := await self._worker.run(Need.BOT_RACES, job):
                    job = job._replace(line=(*job.line, *moves))
        except WorkerError as error:  # it gives up there, so that the race can end
            self._tasks.report("honest bots", error)
        return job.line
