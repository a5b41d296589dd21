"""Has a worker work out the bots' games. That begins with the countdown, and delays no start."""

import asyncio
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from spider_race.deals.jobs import BotMoves
from spider_race.deals.turns import Claim, Claims, Need
from spider_race.deals.worker import WorkerError
from spider_race.deals.workers import Workers
from spider_race.engine.hints import Hint
from spider_race.race.deal import Deal
from spider_race.race.race import Race
from spider_race.race.room import Room
from spider_race.runtime.askers import SERVER, Asker, Askers, Shares
from spider_race.runtime.tasks import Tasks
from spider_race.store.database import Write
from spider_race.store.ghosts import save_bot
from spider_race.strategy.levels import LEVELS, Level

# How many races' bots may wait for a worker. Past that, the bots of one race give up without
# playing: those of an abandoned race, if there is one.
SHARES = Shares(per_player=20, per_address=100, in_all=500)


class BotsRoom(Protocol):
    room: Room

    def write(self, *writes: Write) -> None: ...

    def publish(self) -> None: ...


class _Work(NamedTuple):
    race: Race
    asker: Asker
    task: asyncio.Task[None]


@dataclass
class HonestBots:
    workers: Workers
    askers: Askers
    tasks: Tasks

    def __post_init__(self) -> None:
        self._working: dict[BotsRoom, _Work] = {}

    def serve(self, live: BotsRoom) -> None:
        race = live.room.race
        if live in self._working and self._working[live].race is not race:
            self.forget(live)  # its countdown was called off
        if race.pending_bots and live not in self._working:
            asker = self.askers.of(live.room.seating.owner)
            waiting = {other: work.asker for other, work in self._working.items()}
            crowd = SHARES.crowding_out(asker, waiting)
            self._start(live, asker)
            if crowd is not None:
                abandoned = (other for other in crowd if not other.room.seating.is_attended)
                self._start(next(abandoned, live), SERVER, gives_up=True)

    def forget(self, live: BotsRoom) -> None:
        if live in self._working:
            self._working.pop(live).task.cancel()

    async def whole_line(self, deal: Deal, level: Level) -> tuple[Hint, ...]:
        """Returns all of a bot's moves. The caller waits, so use it only for a quick level."""
        job = BotMoves(deal.cards, deal.suits, level, ())
        while moves := await self.workers.run(Claim(SERVER, Need.SOMEBODY_IS_THERE), job):
            job = job._replace(line=(*job.line, *moves))
        return job.line

    def _start(self, live: BotsRoom, asker: Asker, *, gives_up: bool = False) -> None:
        def claims() -> list[Claim]:
            is_attended = live.room.seating.is_attended
            return [Claim(asker, Need.BOT_RACES if is_attended else Need.NOBODY_WAITS)]

        self.forget(live)
        race = live.room.race
        work = self._settle_all(live, race, None if gives_up else claims)
        self._working[live] = _Work(race, asker, self.tasks.start("honest bots", work))

    async def _settle_all(self, live: BotsRoom, race: Race, claims: Claims | None) -> None:
        for level in LEVELS:  # the quickest to work out first
            if bots := [bot for bot in race.pending_bots if bot.pending_level == level]:
                line = await self._line_of(race.deal, level, claims) if claims else ()
                live.write(*(save_bot(race.id, *race.settle_bot(bot, line)) for bot in bots))
                live.publish()
        self._working.pop(live, None)

    async def _line_of(self, deal: Deal, level: Level, claims: Claims) -> tuple[Hint, ...]:
        job = BotMoves(deal.cards, deal.suits, level, ())
        try:
            while moves := await self.workers.run(claims, job):
                job = job._replace(line=(*job.line, *moves))
        except WorkerError as error:  # the bot gives up there, so that the race can end
            self.tasks.report("honest bots", error)
        return job.line
