"""Routes for whatever watches over the server."""

from aiohttp import web

from spider_race.live.node import Node
from spider_race.web.answers import answer


def health_routes(node: Node) -> list[web.RouteDef]:
    async def is_alive(_: web.Request) -> web.Response:
        return answer({"status": "ok"})

    async def is_ready(_: web.Request) -> web.Response:
        journal = node.run.journal
        journal.write()  # a database that can only be read is not enough
        await journal.settled()
        return answer({"status": "ok"})

    return [web.get("/healthz", is_alive), web.get("/readyz", is_ready)]
