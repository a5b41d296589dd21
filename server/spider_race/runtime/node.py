"""Starts, stops and recovers the server.

There is one way to recover: end the generation, which drops all that is in memory, and begin a
new one from what is stored.
"""

import asyncio
import logging
from collections.abc import Callable
from typing import Protocol

from spider_race.refusal import Refusal, RefusedError
from spider_race.runtime.metrics import Metrics
from spider_race.runtime.outages import OutageError
from spider_race.runtime.parts import Parts

log = logging.getLogger(__name__)

_RETRY_S = 0.5
_RETRY_AFTER_FAULT_S = 5
_CANCEL_AGAIN_S = 0.2


class Lifecycle(Protocol):
    """How one generation begins and ends."""

    async def begin(self) -> None: ...

    async def until_failure(self) -> None:
        """Return once the generation can't go on, having logged why."""

    async def end(self, *, failed: bool) -> None: ...


class Node:
    def __init__(
        self, new_generation: Callable[[], tuple[Lifecycle, Parts]], metrics: Metrics
    ) -> None:
        self._new_generation = new_generation
        self._metrics = metrics
        self._generation: Lifecycle | None = None
        self._parts: Parts | None = None
        self._serving: asyncio.Task[None] | None = None

    @property
    def parts(self) -> Parts:
        """The parts of the generation that is serving."""
        if self._parts is None:
            raise RefusedError(Refusal.UNAVAILABLE)
        return self._parts

    async def start(self) -> None:
        await self._begin()
        self._serving = asyncio.create_task(self._keep_serving())

    async def stop(self) -> None:
        # Cancels repeatedly: before Python 3.12, a library's `wait_for` can swallow a cancellation.
        while self._serving and self._serving.cancel():
            await asyncio.wait([self._serving], timeout=_CANCEL_AGAIN_S)
        await self._end(failed=False)

    async def _begin(self) -> None:
        self._generation, parts = self._new_generation()
        try:
            await self._generation.begin()
        except BaseException:
            await self._end(failed=True)
            raise
        self._parts = parts

    async def _end(self, *, failed: bool) -> None:
        self._parts = None
        if self._generation:
            await self._generation.end(failed=failed)
            self._generation = None

    async def _keep_serving(self) -> None:
        while self._generation:
            await self._generation.until_failure()
            self._metrics.outages.inc()
            await self._end(failed=True)
            await self._begin_anew()
            log.info("Serving again.")

    async def _begin_anew(self) -> None:
        while True:
            await asyncio.sleep(_RETRY_S)
            try:
                return await self._begin()
            except OutageError:
                continue
            except Exception:
                log.exception("Starting anew failed, and is tried again.")
                self._metrics.faults.labels("start").inc()
                await asyncio.sleep(_RETRY_AFTER_FAULT_S)
