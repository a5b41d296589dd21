"""Who is calling, and from which site."""

from aiohttp import web
from aiohttp.typedefs import Handler
from yarl import URL

from spider_race.refusal import Refusal, RefusedError
from spider_race.store.players import Player
from spider_race.web.tokens import Tokens

COOKIE = "spider_race"
_COOKIE_AGE_S = 400 * 24 * 3600  # the most that browsers grant


async def caller(request: web.Request, tokens: Tokens) -> Player | None:
    """A wrong bearer token is refused. With a stale cookie, the caller counts as a stranger."""
    if (token := _bearer_token(request)) is not None:
        if player := await tokens.player_with(token):
            return player
        raise RefusedError(Refusal.UNAUTHORIZED, "No player has that token.")
    cookie = request.cookies.get(COOKIE)
    return await tokens.player_with(cookie) if cookie else None


def remember(request: web.Request, response: web.Response, token: str) -> None:
    # The page's address tells that it is https even behind a proxy that nobody has named.
    page = request.headers.get("Origin") or request.headers.get("Referer", "")
    secure = request.secure or page.startswith("https:")
    response.set_cookie(
        COOKIE, token, max_age=_COOKIE_AGE_S, httponly=True, samesite="Lax", secure=secure
    )


def renew_cookie(request: web.Request, response: web.Response) -> None:
    """The cookie is a player's only key, so it must not expire while they keep playing."""
    if _bearer_token(request) is None:
        remember(request, response, request.cookies[COOKIE])


@web.middleware
async def same_origin_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    origin = request.headers.get("Origin")
    if origin is not None and not _matches(origin, request.host):
        raise RefusedError(Refusal.FOREIGN_ORIGIN)
    return await handler(request)


def _bearer_token(request: web.Request) -> str | None:
    scheme, _, token = request.headers.get("Authorization", "").strip().partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def _matches(origin: str, host: str) -> bool:
    try:
        theirs = URL(origin)
        ours = URL(f"{theirs.scheme}://{host}")
        return theirs.host is not None and (theirs.host, theirs.port) == (ours.host, ours.port)
    except ValueError:
        return False
