"""HTTP routes about the server itself."""

from aiohttp import web

from spider_race.config import Config
from spider_race.web.addresses import lan_urls
from spider_race.web.answers import API, answer

_LOCAL_NAMES = ("localhost", "127.0.0.1", "::1")


def site_routes(config: Config) -> web.RouteTableDef:
    routes = web.RouteTableDef()

    @routes.get("/healthz")
    async def health(_: web.Request) -> web.Response:
        return answer({"status": "ok"})

    @routes.get(f"{API}/site")
    async def site(request: web.Request) -> web.Response:
        """A host who opened localhost must not send that address to friends."""
        local = request.remote in _LOCAL_NAMES and request.url.host in _LOCAL_NAMES
        urls = lan_urls(config.host, request.url.port or config.port) if local else []
        return answer({"lan_url": urls[0] if urls else None})

    return routes
