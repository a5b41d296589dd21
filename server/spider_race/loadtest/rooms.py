"""Seats racers through the public routes."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from typing import Any, TypeVar

import aiohttp

from spider_race.loadtest.racers import SEED, Racer
from spider_race.loadtest.subject import BenchError

T = TypeVar("T")
R = TypeVar("R")

_AT_ONCE = 50


def new_session() -> aiohttp.ClientSession:
    return aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))


async def for_each(
    things: Iterable[T], work: Callable[[T], Awaitable[R]], at_once: int = _AT_ONCE
) -> list[R]:
    turns = asyncio.Semaphore(at_once)

    async def in_turn(thing: T) -> R:
        async with turns:
            return await work(thing)

    return await asyncio.gather(*map(in_turn, things))


class Organiser:
    def __init__(self, session: aiohttp.ClientSession, url: str) -> None:
        self._session = session
        self._api = f"{url}/api/v1"

    async def start_race(self) -> list[Racer]:
        tokens = [await self.new_player(name) for name in ("Ann", "Bo")]
        rules = {"seed": SEED, "seats": 2, "countdown_s": 0, "time_limit_s": 7200}
        room = await self.post("/rooms", tokens[0], watch="cards", **rules)
        await self.post("/join", tokens[1], invite=room["invite"])
        racers = [await self.seated(room["id"], token) for token in tokens]
        for racer in racers:
            await racer.socket.send_json({"type": "ready"})
        for racer in racers:
            await racer.await_phase("running")
        return racers

    async def new_player(self, name: str = "Guest") -> str:
        """Creates a player, and returns their token."""
        return str((await self.post("/players", name=name))["token"])

    async def seated(self, room_id: str, token: str) -> Racer:
        racer = Racer(f"{self._api}/rooms/{room_id}/ws", token)
        await racer.connect(self._session)
        return racer

    async def post(self, path: str, token: str = "", **body: object) -> dict[str, Any]:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        async with self._session.post(self._api + path, json=body, headers=headers) as response:
            answer: dict[str, Any] = await response.json()
        if not response.ok:
            raise BenchError(f"{path} was refused: {answer['error']['message']}")
        return answer
