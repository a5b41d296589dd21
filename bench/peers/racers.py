"""Racers for the peers, so that one driver loads every server alike."""

import aiohttp
from msgspec import msgpack

from spider_race.loadtest.racers import Racer
from spider_race.loadtest.subject import BenchError

_JOINED = b"\x0a"
_MESSAGE = b"\x0d"
_ACT, _ACK, _REJECT = (_MESSAGE + msgpack.encode(kind) for kind in ("act", "ack", "reject"))


class ColyseusRacer(Racer):
    frame_kind = aiohttp.WSMsgType.BINARY

    def frame_of(self, action: dict[str, object]) -> bytes:
        return _ACT + msgpack.encode(action)

    def is_ack(self, message: aiohttp.WSMessage) -> bool:
        data: bytes = message.data
        if data.startswith(_REJECT):
            raise BenchError(f"Colyseus refused an action: {data!r}")
        return data.startswith(_ACK)


async def colyseus_race(session: aiohttp.ClientSession, url: str) -> list[Racer]:
    racers: list[Racer] = []
    path = "create/race"
    for _ in range(2):
        async with session.post(f"{url}/matchmake/{path}", json={}) as response:
            seat = await response.json()
        racer = ColyseusRacer(
            f"{url}/{seat['processId']}/{seat['roomId']}?sessionId={seat['sessionId']}"
        )
        await racer.connect(session)
        await racer.socket.receive()
        await racer.socket.send_bytes(_JOINED)
        racers.append(racer)
        path = f"joinById/{seat['roomId']}"
    return racers


async def echo_race(session: aiohttp.ClientSession, url: str) -> list[Racer]:
    racers = [Racer(url), Racer(url)]
    for racer in racers:
        await racer.connect(session)
    return racers
