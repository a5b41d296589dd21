"""Spectators who cost next to nothing, so that the measuring machine is left to the server."""

import asyncio
from typing import Self

import aiohttp
from yarl import URL

from spider_race.loadtest.rooms import for_each
from spider_race.loadtest.subject import BenchError

_COUNTING = 10  # these decode their frames; the rest only take the bytes
_PONG = b"\x8a\x80\0\0\0\0"
_PONG_EVERY_S = 4
_UPGRADE = (
    "GET {path} HTTP/1.1\r\nHost: bench\r\nUpgrade: websocket\r\nConnection: upgrade\r\n"
    "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)
_SCRATCH = memoryview(bytearray(2**18))


class _Drain(asyncio.BufferedProtocol):
    def get_buffer(self, sizehint: int) -> memoryview:
        return _SCRATCH

    def buffer_updated(self, nbytes: int) -> None:
        pass


class Crowd:
    def __init__(self, session: aiohttp.ClientSession, address: str, size: int) -> None:
        self._session = session
        self._address = URL(address)
        self._size = size
        self._frames = 0

    async def __aenter__(self) -> Self:
        self._transports = await for_each(range(self._size - _COUNTING), self._connect)
        counting = (self._count() for _ in range(_COUNTING))
        self._tasks = [asyncio.create_task(work) for work in (self._stay_alive(), *counting)]
        return self

    async def __aexit__(self, *_: object) -> None:
        for task in self._tasks:
            task.cancel()
        if any(transport.is_closing() for transport in self._transports):
            raise BenchError("A spectator was cut off.")

    async def frames_per_second(self, seconds: int) -> float:
        before = self._frames
        await asyncio.sleep(seconds)
        return (self._frames - before) / seconds / _COUNTING

    async def _connect(self, _: int) -> asyncio.Transport:
        loop, address = asyncio.get_running_loop(), self._address
        transport, _drain = await loop.create_connection(
            _Drain, str(address.host), address.port or 0
        )
        transport.write(_UPGRADE.format(path=address.path).encode())
        return transport

    async def _count(self) -> None:
        async for _ in await self._session.ws_connect(self._address):
            self._frames += 1

    async def _stay_alive(self) -> None:
        while True:
            for transport in self._transports:
                await asyncio.sleep(_PONG_EVERY_S / self._size)
                transport.write(_PONG)
