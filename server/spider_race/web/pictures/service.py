"""Has the worker draw each picture once, for all who ask."""

from typing import TypeVar, cast

from spider_race.deals.jobs import WorkerJob, packed
from spider_race.deals.turns import Claim, Need
from spider_race.deals.workers import Workers
from spider_race.refusal import Refusal
from spider_race.runtime.askers import Asker, Shares
from spider_race.runtime.shared_cache import SharedCache

Picture = TypeVar("Picture", str, bytes)

SHARES = Shares(per_player=20, per_address=40, in_all=200)
_KEPT_BYTES = 4 * 2**20


class Pictures:
    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._kept: SharedCache[str | bytes] = SharedCache(_KEPT_BYTES, len)

    async def drawn(self, asker: Asker, job: WorkerJob[Picture]) -> Picture:
        async def draw() -> Picture:
            SHARES.require_room(asker, self._workers.askers_with(Need.PAGE_WAITS), Refusal.CROWDED)
            return await self._workers.run(Claim(asker, Need.PAGE_WAITS), job)

        return cast("Picture", await self._kept.get(packed(job), draw))
