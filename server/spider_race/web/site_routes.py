"""HTTP routes about the server itself."""

import asyncio

import segno
from aiohttp import web

from spider_race.config import Config
from spider_race.protocol.bodies import QrText
from spider_race.web.addresses import lan_urls
from spider_race.web.answers import API, answer, body_of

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

    @routes.post(f"{API}/qr")
    async def qr_code(request: web.Request) -> web.Response:
        """A POST, to keep the link that it draws out of the logs of proxies."""
        text = (await body_of(request, QrText)).text
        code = await asyncio.to_thread(segno.make_qr, text, error="m")
        return answer({"image": code.svg_data_uri(light="#fff", omitsize=True)})

    return routes
