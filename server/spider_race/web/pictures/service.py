"""Has the worker draw each picture once, for all who ask."""

from typing import TypeVar, cast

from spider_race.deals.jobs import WorkerJob, packed
from spider_race.deals.worker import Need, Worker
from spider_race.refusal import Refusal, RefusedError
from spider_race.runtime.shared_cache import SharedCache

Picture = TypeVar("Picture", str, bytes)

MOST_WAITING = 20
_KEPT_BYTES = 4 * 2**20


class Pictures:
    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._kept: SharedCache[str | bytes] = SharedCache(_KEPT_BYTES, len)

    async def drawn(self, job: WorkerJob[Picture]) -> Picture:
        async def draw() -> Picture:
            if self._worker.backlog(Need.PAGE_WAITS) >= MOST_WAITING:
                raise RefusedError(Refusal.CROWDED)
            return await self._worker.run(Need.PAGE_WAITS, job)

        return cast("Picture", await self._kept.get(packed(job), draw))
