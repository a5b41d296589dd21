"""A seat in a room, over a socket that reconnects by itself."""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from typing import NamedTuple

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidHandshake

from spider_race.client.server import Json, SpiderRaceError, authorization, post

_RETRY_S = 0.5
_GIVE_UP_AFTER_S = 300
_FIRST_CONNECTION_S = 10
_FINAL_CLOSE_CODES = range(4000, 5000)


class Column(NamedTuple):
    down: int
    up: tuple[str, ...]  # the covered card first


class Seat:
    def __init__(self, address: str, token: str) -> None:
        self.token = token
        self.columns: list[Column] = []
        self.standing: Json = {}
        self._address = address
        self._socket: ClientConnection | None = None
        self._room: Json = {}
        self._seq = 0
        self._in_flight: Json | None = None
        self._reject: Json | None = None
        self._ending: SpiderRaceError | None = None
        self._news = asyncio.Event()

    @property
    def is_playing(self) -> bool:
        return self.standing.get("status") == "playing"

    @property
    def suits(self) -> int:
        return int(self._room["suits"])

    async def ready(self) -> None:
        """Get ready for the next race, and return once its cards are dealt."""
        await self._until(lambda: self.is_playing or self._room.get("phase") == "lobby")
        while not self.is_playing:
            # A change of the rules unreadies everybody, so this may have to be said again.
            if self.standing.get("status") == "waiting":
                await self._send({"type": "ready"})
            await self._hear_news()

    async def play(self, move: Sequence[int] | str) -> None:
        """Make a move, "deal" or "undo", and return once it is stored."""
        if isinstance(move, str):
            frame: Json = {"type": move}
        else:
            frame = {"type": "move", **dict(zip(("from", "to", "count"), move, strict=True))}
        self._in_flight = frame | {"seq": self._seq + 1, "race": self._room["race"]}
        self._reject = None
        await self._send(self._in_flight)
        await self._until(lambda: self._in_flight is None)
        if self._reject:
            raise SpiderRaceError(self._reject["code"], self._reject["message"])

    async def resign(self) -> None:
        while self.is_playing:
            await self._send({"type": "resign", "race": self._room["race"]})
            await self._hear_news()

    async def _send(self, frame: Json) -> None:
        if self._socket:
            with suppress(ConnectionClosed):  # it is sent again on the next connection
                await self._socket.send(json.dumps(frame))

    async def _hear_news(self) -> None:
        if not self._ending:
            await self._news.wait()
            self._news.clear()
        if self._ending:
            raise self._ending

    async def _until(self, holds: Callable[[], bool]) -> None:
        while not holds():
            await self._hear_news()

    async def _stay_connected(self) -> None:
        give_up_at = time.monotonic() + _FIRST_CONNECTION_S
        while not self._ending:
            try:
                async with connect(
                    self._address, additional_headers=authorization(self.token), max_size=None
                ) as socket:
                    await self._listen(socket)
            except ConnectionClosed as closed:
                give_up_at = time.monotonic() + _GIVE_UP_AFTER_S
                if closed.rcvd and closed.rcvd.code in _FINAL_CLOSE_CODES:
                    message = f"The server closed this seat: {closed.rcvd.reason}."
                    self._ending = SpiderRaceError(closed.rcvd.reason, message)
            # Every error is caught, or a caller that waits for news would never wake.
            except Exception as error:
                may_pass = isinstance(error, OSError | EOFError | InvalidHandshake)
                if not may_pass or time.monotonic() >= give_up_at:
                    self._ending = SpiderRaceError("unreachable", f"No socket opens: {error}")
            self._socket = None
            self._news.set()
            await asyncio.sleep(_RETRY_S)

    async def _listen(self, socket: ClientConnection) -> None:
        self._take(json.loads(await socket.recv()))
        self._socket = socket
        if self._in_flight:
            await self._send(self._in_flight)
        while True:
            self._take(json.loads(await socket.recv()))

    def _take(self, message: Json) -> None:
        match message:
            case {"type": "state"}:
                self._take_state(message)
            case {"type": "ack"}:
                self._seq, self.standing = message["seq"], message["standing"]
                for index, column in message["columns"].items():
                    self.columns[int(index)] = _column(column)
            case {"type": "reject", "seq": int()}:
                self._reject, self._in_flight = message, None
            case _:
                return
        if self._in_flight and self._in_flight["seq"] <= self._seq:
            self._in_flight = None
        self._news.set()

    def _take_state(self, state: Json) -> None:
        you = state["you"]
        if you is None:
            self._ending = SpiderRaceError("left", "This player has no seat in the room any more.")
            return
        self._room, self._seq = state["room"], you["seq"]
        self.columns = [_column(column) for column in you["columns"] or []]
        self.standing = next((s for s in state["standings"] if s["player"] == you["player"]), {})


def _column(column: Json) -> Column:
    return Column(column["down"], tuple(column["up"]))


@asynccontextmanager
async def join(link: str, name: str = "Bot", token: str | None = None) -> AsyncIterator[Seat]:
    """Take a seat by an invite link, as the player with `token`, or else as a new player."""
    root, has_invite, _ = link.strip().partition("/j/")
    if not has_invite or not root.startswith(("http://", "https://")):
        raise SpiderRaceError("bad_request", "An invite link looks like http://HOST/j/CODE.")
    token = token or (await post(root, "/players", {"name": name}))["token"]
    room = (await post(root, "/join", {"invite": link}, token))["room"]
    seat = Seat(f"ws{root.removeprefix('http')}/api/v1/rooms/{room}/ws", token)
    listening = asyncio.create_task(seat._stay_connected())
    try:
        await seat._until(lambda: bool(seat._room))
        yield seat
    finally:
        await seat._send({"type": "leave"})
        listening.cancel()
        await asyncio.wait([listening])
