"""The parts that serve from a start until a stop or a failed commit."""

import asyncio
from contextlib import suppress
from functools import partial

from spider_race.deals.pool import Pool
from spider_race.deals.worker import Worker
from spider_race.engine.deck import SUIT_MODES
from spider_race.features.accounts.service import Players
from spider_race.features.accounts.transfers import Transfers
from spider_race.features.daily.service import Daily
from spider_race.features.hosting.service import Errands
from spider_race.features.matchmaking.service import Matching
from spider_race.features.moderation.service import Caretaker
from spider_race.features.profiles.service import Profiles
from spider_race.features.review.service import Analyses
from spider_race.features.solo.service import Solo
from spider_race.rooms.connection import Close
from spider_race.rooms.dealer import Dealer
from spider_race.rooms.peers import Meet, Services
from spider_race.rooms.records import Records
from spider_race.rooms.rooms import Rooms
from spider_race.runtime.clock import Clock
from spider_race.runtime.ids import new_id
from spider_race.runtime.metrics import Metrics
from spider_race.runtime.outages import OutageError
from spider_race.runtime.settings import Settings
from spider_race.runtime.tasks import Tasks
from spider_race.store.database import Database
from spider_race.store.generations import HEARTBEAT_MS
from spider_race.store.journal import Journal

_LAST_COMMIT_S = 1


class Generation:
    def __init__(
        self, database: Database, clock: Clock, settings: Settings, metrics: Metrics, meet: Meet
    ) -> None:
        self._database = database
        self._metrics = metrics
        self._vital: list[asyncio.Task[None]] = []  # the run ends with the first of them
        self._background = tasks = Tasks(clock, metrics)
        self._worker = worker = Worker()
        self.journal = journal = Journal(database, clock, metrics, new_id())
        self._peers = peers = meet(journal, tasks)
        self._pool = pool = Pool(journal, worker, settings.pool_size)
        dealer = Dealer(pool, worker, journal, tasks)
        self.rooms = rooms = Rooms(database, journal, peers, dealer, clock)
        self.matching = matching = Matching(database, rooms, clock)
        self.daily = daily = Daily(database, journal, pool, rooms, clock, peers.clock_doubt_ms)
        self.errands = Errands(database, journal, peers, rooms, matching, daily, Transfers(clock))
        self.players = Players(database, journal, self.errands, clock)
        self.records = Records(database, daily, self.errands)
        self.profiles = Profiles(database, daily)
        self.solo = Solo(database, journal, rooms, clock)
        self.analyses = Analyses(database, journal, self.records, worker, tasks)
        self._caretaker = Caretaker(database, journal, peers, self.players, rooms, clock)
        metrics.rooms.set_function(lambda: len(self.rooms.loaded))
        for suits in SUIT_MODES:
            metrics.pool.labels(suits).set_function(partial(pool.stock_of, suits))

    async def begin(self) -> None:
        self._vital.append(asyncio.create_task(self.journal.keep_committing()))
        await self._peers.join(Services(self.rooms.enter, self.errands.answer, self.rooms.resume))
        self._vital.append(asyncio.create_task(self._peers.keep_in_touch()))
        await self._pool.load(self._database)
        await self.rooms.resume()
        self._background.every(HEARTBEAT_MS, "room upkeep", self.rooms.tend)
        self._background.supervise("worker", self._worker.keep_working)
        self._background.supervise("pool", self._pool.keep_filling)
        self._background.supervise("admin commands", self._caretaker.keep_obeying)
        self._background.supervise("cleanup", self._caretaker.keep_sweeping)
        self._background.supervise("loop lag", self._metrics.keep_measuring_lag)
        self._background.start_loops()

    async def last(self) -> None:
        """Returns only by raising what has ended the run."""
        ended, _ = await asyncio.wait(self._vital, return_when=asyncio.FIRST_COMPLETED)
        ended.pop().result()

    async def end(self, code: Close) -> None:
        self.rooms.close(code)
        await self._background.end()
        await self._peers.leave()
        with suppress(OutageError, TimeoutError):
            await asyncio.wait_for(self.journal.settled(), _LAST_COMMIT_S)
        for task in self._vital:
            task.cancel()
        await asyncio.gather(*self._vital, return_exceptions=True)
