"""The server's one way to recover: drop all that is in memory, and rebuild it from the store."""

import asyncio
import logging
from contextlib import suppress

from spider_race.clock import Clock
from spider_race.live.chance import new_id
from spider_race.live.connection import Close
from spider_race.live.players import Players
from spider_race.live.practice import Practice
from spider_race.live.records import Records
from spider_race.live.rooms import Rooms
from spider_race.refusal import Refusal, RefusedError
from spider_race.store.database import Database, StoreError
from spider_race.store.journal import Journal

log = logging.getLogger(__name__)

_RETRY_S = 0.5
_LAST_COMMIT_S = 1


class Run:
    """The parts that serve from a start until a stop or a failed commit."""

    def __init__(self, database: Database, clock: Clock) -> None:
        self.journal = Journal(database, clock, new_id())
        self.players = Players(database, self.journal, clock)
        self.rooms = Rooms(database, self.journal, clock)
        self.records = Records(database)
        self.practice = Practice(database, self.journal, self.rooms, clock)


class Node:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock
        self._run: Run | None = None
        self._serving: asyncio.Task[None] | None = None

    @property
    def run(self) -> Run:
        if self._run is None:
            raise RefusedError(Refusal.UNAVAILABLE)
        return self._run

    async def start(self) -> None:
        self._serving = asyncio.create_task(self._serve(await self._begin_run()))

    async def stop(self) -> None:
        if run := self._run:
            self._run = None
            run.rooms.close(Close.RESTARTING)
            with suppress(StoreError, TimeoutError):
                await asyncio.wait_for(run.journal.settled(), _LAST_COMMIT_S)
        if self._serving:
            self._serving.cancel()
            await asyncio.wait([self._serving])
        await self._database.close()

    async def _begin_run(self) -> Run:
        run = Run(self._database, self._clock)
        try:
            await self._database.open()
            await run.rooms.resume()
        except StoreError:
            await self._database.close()
            raise
        self._run = run
        return run

    async def _serve(self, run: Run) -> None:
        while True:
            try:
                await run.journal.keep_committing()
            except StoreError as error:
                log.error("The database failed (%s). Races stand still until it is back.", error)
            except Exception:
                log.exception("A commit failed. Every room is loaded anew.")
            self._run = None
            run.rooms.close(Close.TRY_AGAIN)
            await self._database.close()
            run = await self._await_database()
            log.info("The database is back.")

    async def _await_database(self) -> Run:
        while True:
            await asyncio.sleep(_RETRY_S)
            with suppress(StoreError):
                return await self._begin_run()
