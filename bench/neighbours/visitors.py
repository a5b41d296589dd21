"""The neighbours. Each runs in a process of its own, and gives its own figure as text."""

import asyncio
import os
import time
from collections.abc import Awaitable, Callable, Coroutine
from itertools import cycle
from multiprocessing.connection import Connection as Pipe
from typing import Any

import aiohttp

from bench.neighbours.crowd import Crowd
from bench.neighbours.fixtures import Fixtures
from spider_race.loadtest.racers import SEED, Racer
from spider_race.loadtest.rooms import Organiser, for_each, new_session
from spider_race.runtime.process import run_with_many_sockets
from spider_race.web.reader import ACTIONS_PER_SECOND, COMMAND_COST

SECONDS = 10
ATTEMPTS = 500
_READERS = 200
_COMMANDS_PER_SECOND = ACTIONS_PER_SECOND / COMMAND_COST


class Visitors:
    def __init__(
        self,
        session: aiohttp.ClientSession,
        url: str,
        fixtures: Fixtures,
        begin: Callable[[], None],
    ) -> None:
        self._session = session
        self._url = url
        self._fixtures = fixtures
        self._organiser = Organiser(session, url)
        self._begin = begin  # the measurement; what comes before it is only setting up

    async def race_of_32(self) -> str:
        race = f"/races/{self._fixtures.race_of_32}"

        async def visit() -> None:
            await self._read(race)  # the page, with its preview
            await self._read(f"/api/v1{race}")

        self._begin()
        for _ in range(SECONDS):
            await asyncio.gather(asyncio.sleep(1), *(visit() for _ in range(_READERS)))
        return ""

    async def long_race(self) -> str:
        self._begin()
        begun = time.perf_counter()
        reads = (self._read(f"/api/v1/races/{self._fixtures.long_race}") for _ in range(_READERS))
        size, *_ = await asyncio.gather(*reads)
        return f"a record of {size / 2**20:.1f} MB, to all in {time.perf_counter() - begun:.0f} s"

    async def long_room(self) -> str:
        self._begin()
        begun = time.perf_counter()
        await self._read(f"/api/v1/rooms/{self._fixtures.long_room}")
        return f"loaded in {time.perf_counter() - begun:.1f} s"

    async def daily_behind_a_long_leader(self) -> str:
        return await self._begin_dailies(suits=1)

    async def daily_behind_a_short_leader(self) -> str:
        return await self._begin_dailies(suits=2)

    async def empty_rooms(self) -> str:
        organiser = self._organiser
        ann, bo = await organiser.new_player(), await organiser.new_player()
        self._begin()
        await for_each(range(300), lambda _: organiser.post("/rooms", ann, suits=4))

        async def pair() -> None:
            room = await organiser.post("/rooms", ann, suits=4, countdown_s=0)
            await organiser.post("/join", bo, invite=room["invite"])
            racers = [await organiser.seated(room["id"], token) for token in (ann, bo)]
            for racer in racers:
                await racer.socket.send_json({"type": "ready"})
            await racers[0].await_phase("running")

        daily = organiser.post("/daily/4/attempt", bo)
        pair_s, daily_s, _ = await asyncio.gather(
            _timed(pair()), _timed(daily), asyncio.sleep(SECONDS)
        )
        return f"the pair in {pair_s:.2f} s, the daily in {daily_s:.2f} s"

    async def commands(self) -> str:
        """One player stays unready, so that the others can change their minds for ever."""

        async def dither(racer: Racer) -> None:
            reaction = {"type": "react", "reaction": "wow"}
            for frame in cycle([*[{"type": "ready"}, {"type": "unready"}] * 5, reaction]):
                await racer.socket.send_json(frame)
                await asyncio.sleep(1 / _COMMANDS_PER_SECOND)

        racers = await self._full_room()
        return await self._watched(racers, [*map(dither, racers[1:]), *map(_listen, racers)])

    async def watched_race(self) -> str:
        racers = await self._full_room()
        for racer in racers:
            await racer.socket.send_json({"type": "ready"})
        for racer in racers:
            await racer.await_phase("running")
        playing = [racer.keep_playing(1 / _COMMANDS_PER_SECOND, []) for racer in racers]
        return await self._watched(racers, playing)

    async def own_data(self) -> str:
        self._begin()
        begun = time.perf_counter()
        size = await self._read("/api/v1/me/data", self._fixtures.regular_token)
        return f"{size / 2**20:.0f} MB in {time.perf_counter() - begun:.0f} s"

    async def leaderboard_files(self) -> str:
        self._begin()
        begun = time.perf_counter()
        path = f"/api/v1/daily/1/leaderboard.csv?date={self._fixtures.crowded_day}"
        await for_each(range(20), lambda _: self._read(path), at_once=10)
        return f"20 files in {time.perf_counter() - begun:.0f} s"

    async def _begin_dailies(self, suits: int) -> str:
        async def begin(number: int) -> None:
            await asyncio.sleep(60 * number / ATTEMPTS)
            token = await self._organiser.new_player()
            room = (await self._organiser.post(f"/daily/{suits}/attempt", token))["room"]
            racer = await self._organiser.seated(room, token)
            await racer.socket.send_json({"type": "ready"})
            await racer.await_phase("running")
            listening.append(asyncio.create_task(_listen(racer)))

        listening: list[asyncio.Task[None]] = []
        self._begin()
        await asyncio.gather(*map(begin, range(ATTEMPTS)))
        return ""

    async def _full_room(self) -> list[Racer]:
        organiser = self._organiser
        tokens = [await organiser.new_player() for _ in range(32)]
        rules = {"seed": SEED, "seats": 32, "countdown_s": 0, "watch": "cards"}
        room = await organiser.post("/rooms", tokens[0], **rules)
        for token in tokens[1:]:
            await organiser.post("/join", token, invite=room["invite"])
        return [await organiser.seated(room["id"], token) for token in tokens]

    async def _watched(self, racers: list[Racer], work: list[Coroutine[Any, Any, None]]) -> str:
        async with Crowd(self._session, racers[0].address, 2000) as crowd:
            tasks = [asyncio.create_task(each) for each in work]
            await asyncio.sleep(2)
            self._begin()
            rate = await crowd.frames_per_second(SECONDS)
            for task in tasks:
                if not task.cancel():
                    task.result()
        return f"{rate:.1f} frames a second to a spectator"

    async def _read(self, path: str, token: str = "") -> int:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        async with self._session.get(self._url + path, headers=headers) as response:
            response.raise_for_status()
            return sum([len(data) async for data in response.content.iter_any()])


async def _listen(racer: Racer) -> None:
    async for _ in racer.socket:
        pass


async def _timed(work: Awaitable[object]) -> float:
    begun = time.perf_counter()
    await work
    return time.perf_counter() - begun


def visit_from_afar(name: str, url: str, fixtures: Fixtures, pipe: Pipe) -> None:
    async def visit() -> None:
        async with new_session() as session:
            visitors = Visitors(session, url, fixtures, begin=lambda: pipe.send("begun"))
            pipe.send(await getattr(visitors, name)())
            await asyncio.to_thread(pipe.recv)  # its sockets stay open until it is killed

    os.nice(19)  # real visitors bring their own processors
    run_with_many_sockets(visit())
