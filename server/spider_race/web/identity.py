"""Identifies the caller by a bearer token or a cookie."""

from aiohttp import web

from spider_race.race.names import Player
from spider_race.refusal import Refusal, RefusedError
from spider_race.runtime.askers import Asker, Askers
from spider_race.store.database import Database
from spider_race.store.site import create_site, site_id
from spider_race.store.transactions import Transactions
from spider_race.web.limits import address_of
from spider_race.web.tokens import Tokens

# Browsers keep cookies by host, whatever the port or path, so each site's has a name of its own.
# A cookie with this bare name is accepted too, but may belong to another site on the host.
SHARED_COOKIE = "spider_race"
_COOKIE_AGE_S = 400 * 24 * 3600  # the most that browsers grant


class Identity:
    def __init__(
        self, database: Database, transactions: Transactions, tokens: Tokens, askers: Askers
    ) -> None:
        self._askers = askers
        self._database = database
        self._transactions = transactions
        self._tokens = tokens
        self._own_cookie: str | None = None

    async def caller(self, request: web.Request) -> Player | None:
        """A wrong bearer token is refused. With a stale cookie, the caller counts as a stranger."""
        player = await self._player_calling(request)
        if player is None and _bearer_token(request) is not None:
            raise RefusedError(Refusal.UNAUTHORIZED, "No player has that token.")
        return player

    async def asker(self, request: web.Request) -> Asker:
        if player := await self._player_calling(request):
            return self._askers.of(player.id)
        return self._askers.stranger_at(address_of(request))

    async def _player_calling(self, request: web.Request) -> Player | None:
        token = await self.token_of(request)
        if player := await self._tokens.player_with(token) if token else None:
            self._askers.note(player.id, address_of(request))
        return player

    async def token_of(self, request: web.Request) -> str | None:
        """Returns the request's token, which may belong to no player."""
        return _bearer_token(request) or await self._token_in_cookies(request)

    async def remember(self, request: web.Request, response: web.Response, token: str) -> None:
        response.set_cookie(
            await self.cookie_name(),
            token,
            max_age=_COOKIE_AGE_S,
            httponly=True,
            samesite="Lax",
            secure=is_https(request),
        )
        if await self._owns_shared_cookie(request):
            response.del_cookie(SHARED_COOKIE)

    async def renew(self, request: web.Request, response: web.Response) -> None:
        """Sets the cookie again. It is a player's only key, and must not expire while they play."""
        if _bearer_token(request) is None and (token := await self._token_in_cookies(request)):
            await self.remember(request, response, token)

    async def forget(self, response: web.Response) -> None:
        response.del_cookie(await self.cookie_name())

    async def _token_in_cookies(self, request: web.Request) -> str | None:
        if await self._owns_shared_cookie(request):
            return request.cookies[SHARED_COOKIE]
        return request.cookies.get(await self.cookie_name()) if request.cookies else None

    async def _owns_shared_cookie(self, request: web.Request) -> bool:
        token = request.cookies.get(SHARED_COOKIE)
        return token is not None and await self._tokens.holder_of(token) is not None

    async def cookie_name(self) -> str:
        while self._own_cookie is None:
            if found := await site_id(self._database):
                self._own_cookie = f"{SHARED_COOKIE}_{found}"
            else:
                await self._transactions.commit(create_site())
        return self._own_cookie


def is_https(request: web.Request) -> bool:
    """Also goes by the page's address, which shows HTTPS even behind an untrusted proxy."""
    page = request.headers.get("Origin") or request.headers.get("Referer", "")
    return request.secure or page.startswith("https:")


def _bearer_token(request: web.Request) -> str | None:
    scheme, _, token = request.headers.get("Authorization", "").strip().partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None
