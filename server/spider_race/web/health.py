"""The liveness and readiness routes."""

import asyncio

from aiohttp import web

from spider_race.refusal import Refusal, RefusedError
from spider_race.runtime.metrics import Metrics
from spider_race.runtime.node import Node
from spider_race.store.journal import Journal
from spider_race.web.answers import answer
from spider_race.web.limits import Limits

MOST_LAG_S = 0.5
_LONGEST_COMMIT_S = 2


def health_routes(node: Node, limits: Limits, metrics: Metrics) -> list[web.RouteDef]:
    async def is_alive(_: web.Request) -> web.Response:
        return answer({"status": "ok"})

    async def is_ready(_: web.Request) -> web.Response:
        if limits.is_full or metrics.usual_lag_s > MOST_LAG_S:
            raise RefusedError(Refusal.CROWDED)
        journal = node.parts[Journal]
        journal.write()  # a database that can only be read is not enough
        try:
            await asyncio.wait_for(journal.settled(), _LONGEST_COMMIT_S)
        except TimeoutError:
            raise RefusedError(Refusal.UNAVAILABLE) from None
        return answer({"status": "ok"})

    return [web.get("/healthz", is_alive), web.get("/readyz", is_ready)]
