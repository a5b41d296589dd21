"""Refuses what another site's page sends."""

from aiohttp import web
from aiohttp.typedefs import Handler
from yarl import URL

from spider_race.refusal import Refusal, RefusedError
from spider_race.runtime.advice import Advice
from spider_race.runtime.clock import Clock

_ADVICE = (
    "A request's Origin didn't match its Host. If it came from this site's own page, a proxy in "
    "front must pass on Host with its port. In nginx: proxy_set_header Host $http_host;"
)


class Origins:
    def __init__(self, clock: Clock) -> None:
        self._advice = Advice(_ADVICE, clock)

    @web.middleware
    async def same_origin_only(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        origin = request.headers.get("Origin")
        # The scripts are no secret, and without them the page couldn't say what is wrong.
        if origin is None or request.path.startswith("/static/") or _matches(origin, request.host):
            return await handler(request)
        self._advice.give()
        raise RefusedError(Refusal.FOREIGN_ORIGIN)


def _matches(origin: str, host: str) -> bool:
    try:
        theirs = URL(origin)
        ours = URL(f"{theirs.scheme}://{host}")
        return theirs.host is not None and (theirs.host, theirs.port) == (ours.host, ours.port)
    except ValueError:
        return False
