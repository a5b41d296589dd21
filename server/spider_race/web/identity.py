"""Who is calling, and from which site."""

from aiohttp import web
from aiohttp.typedefs import Handler
from yarl import URL

from spider_race.live.players import Players
from spider_race.refusal import Refusal, RefusedError
from spider_race.store.players import Player

COOKIE = "spider_race"
_COOKIE_AGE_S = 400 * 24 * 3600  # the most that browsers grant


async def caller(request: web.Request, players: Players) -> Player | None:
    """A wrong bearer token is refused; a stale cookie only makes a stranger."""
    scheme, _, token = request.headers.get("Authorization", "").strip().partition(" ")
    if scheme.lower() == "bearer":
        if player := await players.by_token(token.strip()):
            return player
        raise RefusedError(Refusal.UNAUTHORIZED, "No player has that token.")
    cookie = request.cookies.get(COOKIE)
    return await players.by_token(cookie) if cookie else None


def remember(request: web.Request, response: web.Response, token: str) -> None:
    # The page's origin tells that it is https even behind a proxy that nobody has named.
    secure = request.secure or request.headers.get("Origin", "").startswith("https:")
    response.set_cookie(
        COOKIE, token, max_age=_COOKIE_AGE_S, httponly=True, samesite="Lax", secure=secure
    )


@web.middleware
async def same_origin_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    origin = request.headers.get("Origin")
    if origin is not None and not _matches(origin, request.host):
        raise RefusedError(Refusal.FOREIGN_ORIGIN)
    return await handler(request)


def _matches(origin: str, host: str) -> bool:
    try:
        theirs = URL(origin)
        ours = URL(f"{theirs.scheme}://{host}")
        return theirs.host is not None and (theirs.host, theirs.port) == (ours.host, ours.port)
    except ValueError:
        return False
