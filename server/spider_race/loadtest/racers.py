"""Players who move one card, which turns another, and take it back."""

import asyncio
import random
import time

import aiohttp
import orjson

from spider_race.loadtest.subject import BenchError

SEED = "bench-14"  # on its one-suit deal, the move below is legal
_MOVE: dict[str, object] = {"type": "move", "from": 0, "to": 1, "count": 1}
_UNDO: dict[str, object] = {"type": "undo"}


class Racer:
    """A player's socket, which sends an action only after the last one's ack."""

    frame_kind = aiohttp.WSMsgType.TEXT

    def __init__(self, address: str, token: str = "") -> None:
        self.address = address
        self.token = token
        self.action = _MOVE
        self.seq = 0
        self.race: str | None = None

    async def connect(self, session: aiohttp.ClientSession) -> None:
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        self.socket = await session.ws_connect(self.address, headers=headers)

    async def await_phase(self, phase: str) -> None:
        async for message in self.socket:
            state = orjson.loads(message.data)
            if state["type"] == "state" and state["room"]["phase"] == phase:
                self.seq, self.race = state["you"]["seq"], state["room"]["race"]
                return
        raise BenchError("A socket was closed.")

    async def keep_playing(self, every_s: float, waits_s: list[float]) -> None:
        due = time.perf_counter() + random.random() * every_s
        while True:
            await asyncio.sleep(due - time.perf_counter())
            waits_s.append(await self.act())
            turns_missed = max(0, (time.perf_counter() - due) // every_s)
            due += (1 + turns_missed) * every_s

    async def act(self) -> float:
        """Sends the next action, and returns the seconds until its ack."""
        self.seq += 1
        action = (self.action if self.seq % 2 else _UNDO) | {"seq": self.seq, "race": self.race}
        sent = time.perf_counter()
        await self.socket.send_frame(self.frame_of(action), self.frame_kind)
        while True:
            message = await self.socket.receive()
            if message.type is not self.frame_kind:
                raise BenchError("A socket was closed.")
            if self.is_ack(message):
                return time.perf_counter() - sent

    def frame_of(self, action: dict[str, object]) -> bytes:
        return orjson.dumps(action)

    def is_ack(self, message: aiohttp.WSMessage) -> bool:
        """Reads only the first characters, since the load must cost less CPU than the server."""
        text: str = message.data
        if text.startswith('{"type":"reject"'):
            raise BenchError(f"An action was refused: {text}")
        return text.startswith('{"type":"ack"')
