"""The HTTP API, as far as a bot needs it."""

import asyncio
import json
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

Json = dict[str, Any]

_TIMEOUT_S = 30


class SpiderRaceError(Exception):
    """The server refused, or can't be reached. `code` is the protocol's, or "unreachable"."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


def authorization(token: str | None) -> dict[str, str]:
    return {"Authorization": f"Bearer {token}"} if token else {}


async def post(root: str, path: str, body: Json, token: str | None = None) -> Json:
    headers = {"Content-Type": "application/json", **authorization(token)}
    try:
        request = Request(f"{root}/api/v1{path}", json.dumps(body).encode(), headers)
        return await asyncio.to_thread(_fetch, request)
    except (OSError, ValueError, KeyError, HTTPException) as error:
        cause = getattr(error, "reason", error)
        raise SpiderRaceError("unreachable", f"No Spider Race answers at {root}: {cause}") from None


def _fetch(request: Request) -> Json:
    try:
        with urlopen(request, timeout=_TIMEOUT_S) as response:
            answer: Json = json.load(response)
            return answer
    except HTTPError as refusal:
        error = json.load(refusal)["error"]
        raise SpiderRaceError(error["code"], error["message"]) from None
