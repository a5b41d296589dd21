"""Who is let through to a route, before its request is even read."""

from typing import Protocol

from aiohttp import web

from spider_race.refusal import Refusal, RefusedError
from spider_race.rooms.connection import Close
from spider_race.runtime.tasks import Tasks
from spider_race.store.database import Database
from spider_race.store.site_rules import RULES_KEPT_MS, CurrentRules
from spider_race.web.answers import API
from spider_race.web.identity import Identity
from spider_race.web.open_sockets import STRANGERS, OpenSockets
from spider_race.web.passes import Passes

# A page that is refused for one of these is not opened at all.
SHUT_OUT = (Refusal.PRIVATE_SITE, Refusal.OPERATOR_ONLY)
_HOLES_FOR_A_PLACE = "room_id", "tournament_id", "channel_id"
_FOR_ANY_PASS = f"{API}/site", f"{API}/qr"  # a projector needs these to show an invite
_RACE_IN_ROOM = "SELECT 1 FROM races WHERE id = $1 AND room = $2"


class Guard(Protocol):
    async def admit(self, request: web.Request) -> None:
        """Raise a refusal for whoever may not pass."""


class SiteGate:
    """The guard of every route that names no other.

    A private site lets in only its players, and whoever has a pass for what the route is about.
    """

    def __init__(
        self,
        database: Database,
        rules: CurrentRules,
        identity: Identity,
        passes: Passes,
        sockets: OpenSockets,
        tasks: Tasks,
    ) -> None:
        self._database = database
        self._rules = rules
        self._identity = identity
        self._passes = passes
        self._sockets = sockets
        # For a node that wasn't told of the change.
        tasks.every(RULES_KEPT_MS, "strangers", self.turn_away_strangers)

    async def admit(self, request: web.Request) -> None:
        if (await self._rules.get()).is_private and not await self._identity.caller(request):
            found = await self._passes.shown_in(request)
            if not (found and await self._is_about(found.place, request)):
                raise RefusedError(Refusal.PRIVATE_SITE)

    async def turn_away_strangers(self) -> None:
        """Closes their sockets on this node, if the site is private now."""
        if (await self._rules.get()).is_private:
            await self._sockets.close([STRANGERS], Close.UNAUTHORIZED)

    async def _is_about(self, place: str, request: web.Request) -> bool:
        holes = request.match_info
        if "race_id" in holes:
            return bool(await self._database.fetch(_RACE_IN_ROOM, holes["race_id"], place))
        return place in map(holes.get, _HOLES_FOR_A_PLACE) or request.path in _FOR_ANY_PASS
