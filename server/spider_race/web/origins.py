"""Refuses what another site's page sends, and tells the host if a proxy spoils the Host header."""

import logging

from aiohttp import web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Handler
from yarl import URL

from spider_race.refusal import Refusal, RefusedError
from spider_race.runtime.advice import Advice
from spider_race.runtime.clock import Clock

_IN_NGINX = (
    "In nginx: proxy_set_header Host $http_host; but under HTTP/3, where that is empty, "
    "$host:$server_port. docs/hosting.md has lines that do both."
)
_WRONG_HOST = (
    "A request's Origin didn't match its Host, or its X-Forwarded-Host. If it came from this "
    f"site's own page, a proxy in front must pass on Host with its port. {_IN_NGINX}"
)
_NO_HOST = (
    "A request's Host header was missing or empty. A proxy in front must pass on Host with its "
    f"port. {_IN_NGINX}"
)


class MissingHostAdvice(logging.Filter):
    """Watches aiohttp's log, as aiohttp refuses a request with no Host before we can see it."""

    def __init__(self, clock: Clock) -> None:
        super().__init__()
        self._advice = Advice(_NO_HOST, clock)

    def filter(self, record: logging.LogRecord) -> bool:
        error = record.exc_info[1] if record.exc_info else None
        if isinstance(error, HttpProcessingError) and error.message.startswith("Missing 'Host'"):
            self._advice.give()
        return True


class Origins:
    def __init__(self, clock: Clock) -> None:
        self._wrong_host = Advice(_WRONG_HOST, clock)
        self._no_host = Advice(_NO_HOST, clock)

    @web.middleware
    async def same_origin_only(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if not request.host:
            self._no_host.give()
        origin = request.headers.get("Origin")
        # The scripts are no secret, and without them the page couldn't say what is wrong.
        if origin is None or request.path.startswith("/static/") or _matches(origin, request.host):
            return await handler(request)
        self._wrong_host.give()
        raise RefusedError(Refusal.FOREIGN_ORIGIN)


def _matches(origin: str, host: str) -> bool:
    try:
        theirs = URL(origin)
        ours = URL(f"{theirs.scheme}://{host}")
        return theirs.host is not None and (theirs.host, theirs.port) == (ours.host, ours.port)
    except ValueError:
        return False
