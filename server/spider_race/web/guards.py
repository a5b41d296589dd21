"""Who is let through to a route, before its request is even read."""

from typing import Protocol

from aiohttp import web

from spider_race.refusal import Refusal, RefusedError
from spider_race.web.identity import Identity
from spider_race.web.site_rules import CurrentRules

# A page that is refused for one of these is not opened at all.
SHUT_OUT = (Refusal.PRIVATE_SITE, Refusal.OPERATOR_ONLY)


class Guard(Protocol):
    async def admit(self, request: web.Request) -> None:
        """Raise a refusal for whoever may not pass."""


class SiteGate:
    """The guard of every route that names no other. A private site lets in only its players."""

    def __init__(self, rules: CurrentRules, identity: Identity) -> None:
        self._rules = rules
        self._identity = identity

    async def admit(self, request: web.Request) -> None:
        if (await self._rules.get()).is_private and not await self._identity.caller(request):
            raise RefusedError(Refusal.PRIVATE_SITE)
