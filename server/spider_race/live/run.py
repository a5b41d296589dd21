"""The parts that serve from a start until a stop or a failed commit."""

import asyncio
from contextlib import suppress
from functools import partial

from spider_race.clock import Clock
from spider_race.config import Config
from spider_race.engine.deck import SUIT_MODES
from spider_race.live.analyses import Analyses
from spider_race.live.caretaker import Caretaker
from spider_race.live.chance import new_id
from spider_race.live.chores import Chores
from spider_race.live.connection import Close
from spider_race.live.daily import Daily
from spider_race.live.dealer import Dealer
from spider_race.live.matching import Matching
from spider_race.live.players import Players
from spider_race.live.pool import Pool
from spider_race.live.profiles import Profiles
from spider_race.live.records import Records
from spider_race.live.rooms import Rooms
from spider_race.live.solo import Solo
from spider_race.live.solving import Solving
from spider_race.live.transfers import Transfers
from spider_race.metrics import Metrics
from spider_race.store.database import Database, StoreError
from spider_race.store.journal import Journal
from spider_race.store.runs import new_run, runs_besides, wound_up

_LAST_COMMIT_S = 1


class Run:
    def __init__(self, database: Database, clock: Clock, config: Config, metrics: Metrics) -> None:
        self._database = database
        self._metrics = metrics
        self._chores = chores = Chores()
        self._solving = solving = Solving()
        self.journal = journal = Journal(database, clock, metrics, new_id())
        self._pool = pool = Pool(journal, solving, config.pool_size)
        self.rooms = Rooms(database, journal, Dealer(pool, solving, journal, chores), clock)
        self.players = Players(database, journal, self.rooms, clock)
        self.transfers = Transfers(clock)
        self.matching = Matching(database, self.rooms, clock)
        self.daily = Daily(database, journal, pool, self.rooms, clock)
        self.records = Records(database, self.daily, self.rooms)
        self.profiles = Profiles(database, self.daily)
        self.solo = Solo(database, journal, self.rooms, clock)
        self.analyses = Analyses(database, journal, self.records, solving, chores)
        self._caretaker = Caretaker(database, journal, self.players, self.rooms, clock)
        metrics.rooms.set_function(lambda: len(self.rooms.loaded))
        for suits in SUIT_MODES:
            metrics.pool.labels(suits).set_function(partial(pool.stock_of, suits))

    async def begin(self) -> None:
        self._committing = asyncio.create_task(self.journal.keep_committing())
        self.journal.write(new_run(self.journal.run_id))
        for run_id in await runs_besides(self._database, self.journal.run_id):
            self.journal.write(*await wound_up(self._database, run_id))
        await self.journal.settled()
        await self._pool.load(self._database)
        await self.rooms.resume()
        self._chores.start(self._solving.keep_working())
        self._chores.start(self._pool.keep_filling())
        self._chores.start(self._caretaker.keep_obeying())
        self._chores.start(self._caretaker.keep_sweeping())
        self._chores.start(self._metrics.keep_measuring_lag())

    async def last(self) -> None:
        """Returns only by raising what has ended the run."""
        await asyncio.shield(self._committing)

    async def end(self, code: Close) -> None:
        self.rooms.close(code)
        await self._chores.end()
        with suppress(StoreError, TimeoutError):
            await asyncio.wait_for(self.journal.settled(), _LAST_COMMIT_S)
        self._committing.cancel()
        await asyncio.gather(self._committing, return_exceptions=True)
