"""JSON in and out, and refusals in the one shape that clients know."""

import asyncio
import logging
from typing import TypeVar

import msgspec
from aiohttp import web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Handler

from spider_race.engine.deck import SUIT_MODES
from spider_race.protocol.answers import RefusalView, Refused
from spider_race.protocol.parsing import checked, json_of
from spider_race.refusal import Reason, Refusal, RefusedError
from spider_race.runtime.outages import OutageError

T = TypeVar("T")

log = logging.getLogger(__name__)

API = "/api/v1"
LARGEST_BODY = 16 * 1024
BODY_TIMEOUT_S = 15
ANSWER_HEADERS = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}

_STATUS_FOR = {
    "bad_request": 400,
    "unauthorized": 401,
    "forbidden_origin": 403,
    "kicked": 403,
    "not_allowed": 403,
    "not_a_player": 403,
    "room_locked": 403,
    "not_found": 404,
    "banned": 403,
    "too_slow": 408,
    "rate_limited": 429,
    "internal_error": 500,
    "unavailable": 503,
}
_CONFLICT = 409


def json_response(status: int = 200) -> web.Response:
    return web.Response(
        status=status,
        content_type="application/json",
        headers=ANSWER_HEADERS,
    )


def answer(body: object, status: int = 200) -> web.Response:
    response = json_response(status)
    response.body = msgspec.json.encode(body)
    return response


async def body_of(request: web.Request, shape: type[T]) -> T:
    try:
        async with asyncio.timeout(BODY_TIMEOUT_S):
            data = await request.read()
    except TimeoutError:
        raise RefusedError(Refusal.TOO_SLOW) from None
    except (web.RequestPayloadError, HttpProcessingError, ConnectionError):
        raise RefusedError(
            Refusal.BAD_REQUEST, "The body is cut short, or wrongly encoded."
        ) from None
    data = data.removeprefix(b"\xef\xbb\xbf").strip() or b"{}"
    return checked(json_of(data, Refusal.BAD_REQUEST), shape, Refusal.BAD_REQUEST)


def suits_in(request: web.Request) -> int:
    for suits in SUIT_MODES:
        if request.match_info["suits"] == str(suits):
            return suits
    raise RefusedError(Refusal.BAD_REQUEST, "There are 1, 2 or 4 suits.")


def query_of(request: web.Request, shape: type[T]) -> T:
    return checked(dict(request.query), shape, Refusal.BAD_REQUEST, from_text=True)


@web.middleware
async def refusals_as_json(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except RefusedError as error:
        return _refusal(error)
    except OutageError as error:
        log.debug("A request was refused in an outage: %s", error)
        return _refusal(RefusedError(Refusal.UNAVAILABLE))
    except web.HTTPClientError as error:
        code = "too_large" if error.status == 413 else error.reason.lower().replace(" ", "_")
        response = answer(Refused(RefusalView(code, error.text or "")), error.status)
        if "Allow" in error.headers:
            response.headers["Allow"] = error.headers["Allow"]
        return response
    except web.HTTPException:
        raise
    except Exception:
        # The route's pattern, since the path itself may hold an invite.
        route = request.match_info.route.resource
        log.exception("%s %s failed.", request.method, route.canonical if route else "A request")
        return _refusal(RefusedError(Refusal.FAULT))


def status_of(refusal: Reason) -> int:
    return _STATUS_FOR.get(refusal.code, _CONFLICT)


def _refusal(error: RefusedError) -> web.Response:
    return answer(Refused(RefusalView(**error.view())), status_of(error.refusal))
