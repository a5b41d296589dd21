"""Answers that are sent as they are made, so that they take little memory and hold up nobody."""

import asyncio
import logging
from contextlib import aclosing
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from aiohttp import web

from spider_race.protocol.chunks import Chunks
from spider_race.runtime.outages import OutageError
from spider_race.runtime.slices import share_the_loop
from spider_race.web.answers import ANSWER_HEADERS
from spider_race.web.limits import Limits

T = TypeVar("T")

log = logging.getLogger(__name__)

STALLED_S = 30
_WRITE_BYTES = 64 * 1024


@dataclass(frozen=True)
class Download(Generic[T]):
    """A streamed answer, whose JSON has the type `T`. Refuse before the first chunk, or never."""

    content: bytes | Chunks
    filename: str | None = None
    content_type: str = "application/json"

    @property
    def headers(self) -> dict[str, str]:
        headers = ANSWER_HEADERS | {"Content-Type": self.content_type}
        if self.filename:
            headers["Content-Disposition"] = f'attachment; filename="{self.filename}"'
        return headers


async def send(download: Download[Any], request: web.Request, limits: Limits) -> web.StreamResponse:
    if isinstance(download.content, bytes):
        return web.Response(body=download.content, headers=download.headers)
    with limits.open_download(request):
        async with aclosing(download.content) as chunks:
            first = await anext(chunks)
            response = web.StreamResponse(headers=download.headers)
            try:
                await response.prepare(request)
                if request.method != "HEAD":
                    await _stream(first, chunks, response)
            except Exception as error:
                if not isinstance(error, ConnectionError | TimeoutError | OutageError):
                    log.exception("A download failed.")
                if request.transport:
                    request.transport.abort()  # so that half a file isn't taken for a whole one
            return response


async def _stream(first: bytes, rest: Chunks, response: web.StreamResponse) -> None:
    small = bytearray(first)
    async for chunk in rest:
        await share_the_loop(bulk=True)
        if len(small) + len(chunk) < _WRITE_BYTES:
            small += chunk
            continue
        for data in (bytes(small), chunk):
            await _write(memoryview(data), response)
        small.clear()
    await _write(memoryview(small), response)


async def _write(data: memoryview, response: web.StreamResponse) -> None:
    for start in range(0, len(data), _WRITE_BYTES):
        await share_the_loop(bulk=True)
        async with asyncio.timeout(STALLED_S):
            await response.write(data[start : start + _WRITE_BYTES])
