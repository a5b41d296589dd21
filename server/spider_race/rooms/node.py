"""The server's one way to recover: drop all that is in memory, and rebuild it from the store."""

import asyncio
import logging
from contextlib import AsyncExitStack

from spider_race.refusal import Refusal, RefusedError
from spider_race.rooms.connection import Close
from spider_race.rooms.generation import Generation
from spider_race.rooms.peers import CutOffError, Meet
from spider_race.runtime.clock import Clock
from spider_race.runtime.metrics import Metrics
from spider_race.runtime.outages import OutageError
from spider_race.runtime.settings import Settings
from spider_race.store.database import Database

log = logging.getLogger(__name__)

_RETRY_S = 0.5
_RETRY_AFTER_FAULT_S = 5
_CANCEL_AGAIN_S = 0.2


class Node:
    def __init__(
        self, database: Database, clock: Clock, settings: Settings, metrics: Metrics, meet: Meet
    ) -> None:
        self._database = database
        self._clock = clock
        self._settings = settings
        self._metrics = metrics
        self._meet = meet
        # In a cluster the others go on, so to a player it is only a reconnect.
        self._outage = Close.RESTARTING if settings.nats else Close.TRY_AGAIN
        self._generation: Generation | None = None
        self._serving: asyncio.Task[None] | None = None

    @property
    def generation(self) -> Generation:
        if self._generation is None:
            raise RefusedError(Refusal.UNAVAILABLE)
        return self._generation

    async def start(self) -> None:
        self._serving = asyncio.create_task(self._serve(await self._begin_generation()))

    async def stop(self) -> None:
        # Again and again: before Python 3.12, a library's `wait_for` can swallow a cancellation.
        while self._serving and self._serving.cancel():
            await asyncio.wait([self._serving], timeout=_CANCEL_AGAIN_S)
        if generation := self._generation:
            self._generation = None
            await generation.end(Close.RESTARTING)
        await self._database.close()

    async def _begin_generation(self) -> Generation:
        generation = Generation(
            self._database, self._clock, self._settings, self._metrics, self._meet
        )
        async with AsyncExitStack() as on_failure:
            on_failure.push_async_callback(self._database.close)
            await self._database.open()
            on_failure.push_async_callback(generation.end, self._outage)
            await generation.begin()
            on_failure.pop_all()
        self._generation = generation
        return generation

    async def _serve(self, generation: Generation) -> None:
        while True:
            try:
                await generation.last()
            except CutOffError as error:
                log.error("This node is cut off (%s), and gives up its rooms.", error)
            except OutageError as error:
                log.error("The database failed (%s). Races stand still until it is back.", error)
            except Exception:
                log.exception("A commit failed. Every room is loaded anew.")
            self._metrics.outages.inc()
            self._generation = None
            await generation.end(self._outage)
            await self._database.close()
            generation = await self._begin_anew()
            log.info("Serving again.")

    async def _begin_anew(self) -> Generation:
        while True:
            await asyncio.sleep(_RETRY_S)
            try:
                return await self._begin_generation()
            except OutageError:
                continue
            except Exception:
                log.exception("Starting anew failed, and is tried again.")
                self._metrics.faults.labels("start").inc()
                await asyncio.sleep(_RETRY_AFTER_FAULT_S)
