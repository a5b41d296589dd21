"""Refuses what another site's page sends."""

import logging

from aiohttp import web
from aiohttp.typedefs import Handler
from yarl import URL

from spider_race.refusal import Refusal, RefusedError
from spider_race.runtime.clock import Clock

log = logging.getLogger(__name__)

_ADVISE_EVERY_MS = 10 * 60_000


class Origins:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._next_advice_at = 0

    @web.middleware
    async def same_origin_only(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        origin = request.headers.get("Origin")
        # The scripts are no secret, and without them the page couldn't say what is wrong.
        if origin is None or request.path.startswith("/static/") or _matches(origin, request.host):
            return await handler(request)
        if self._clock.now() >= self._next_advice_at:
            self._next_advice_at = self._clock.now() + _ADVISE_EVERY_MS
            log.warning(
                "A request's Origin didn't match its Host. If it came from this site's own page, a "
                "proxy in front must pass on Host with its port. In nginx: "
                "proxy_set_header Host $http_host;"
            )
        raise RefusedError(Refusal.FOREIGN_ORIGIN)


def _matches(origin: str, host: str) -> bool:
    try:
        theirs = URL(origin)
        ours = URL(f"{theirs.scheme}://{host}")
        return theirs.host is not None and (theirs.host, theirs.port) == (ours.host, ours.port)
    except ValueError:
        return False
