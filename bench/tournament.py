"""A round with 200 entrants and with 2,000, each time with as many spectators.

Every entrant holds two sockets, as a page does: the tournament's, and that of their heat.
"""

import asyncio
import multiprocessing
import statistics
import time
from multiprocessing.sharedctypes import Synchronized

import aiohttp
import orjson

from bench import bed
from spider_race.loadtest.load import WARM_UP_S, Load
from spider_race.loadtest.racers import Racer
from spider_race.loadtest.rooms import Organiser, for_each, new_session
from spider_race.loadtest.subject import BenchError, Subject
from spider_race.runtime.process import run_with_many_sockets

SIZES = (200, 2000)
EVERY_S = 2
SECONDS = 30
PROBES = 12


class Entrant(Racer):
    """Deals a row and takes it back, which is legal on any deal."""

    def __init__(self, session: aiohttp.ClientSession, api: str, token: str) -> None:
        super().__init__("", token)
        self._session = session
        self._api = api
        self.action = {"type": "deal"}

    async def enter(self, path: str) -> None:
        headers = {"Authorization": f"Bearer {self.token}"}
        feed = await self._session.ws_connect(f"{self._api}{path}/ws", headers=headers)
        self.cards = asyncio.create_task(self._await_cards(feed))

    def sit_idle(self) -> None:
        self._idling = asyncio.create_task(_drain(self.socket))

    async def _await_cards(self, feed: aiohttp.ClientWebSocketResponse) -> float:
        """Gives the moment at which they came."""
        async for message in feed:
            if room := orjson.loads(message.data)["you"]["room"]:
                self._reading = asyncio.create_task(_drain(feed))
                self.address = f"{self._api}/rooms/{room}/ws"
                await self.connect(self._session)
                await self.await_phase("running")
                return time.perf_counter()
        raise BenchError("A socket was closed.")


async def _drain(socket: aiohttp.ClientWebSocketResponse) -> None:
    """Reading is also what answers the server's pings."""
    async for _ in socket:
        pass


async def _watch(address: str, spectators: int, seen: "Synchronized[int]") -> None:
    """`seen` counts the spectators who have been told of each change in who still plays."""

    async def read(socket: aiohttp.ClientWebSocketResponse) -> None:
        before = None
        async for message in socket:
            playing = message.data.partition('"playing":')[2].partition(",")[0]
            seen.value += playing != before
            before = playing

    async with new_session() as session:
        sockets = await for_each([address] * spectators, session.ws_connect)
        await asyncio.gather(*map(read, sockets))


def _crowd(address: str, spectators: int, seen: "Synchronized[int]") -> None:
    """A process apart, so that reading all this doesn't delay the entrants' own timing."""
    run_with_many_sockets(_watch(address, spectators, seen))


async def _until_seen(seen: "Synchronized[int]", count: int) -> None:
    async with asyncio.timeout(60):
        while seen.value < count:  # noqa: ASYNC110 (another process counts)
            await asyncio.sleep(0.01)


async def _table_lags(probes: list[Entrant], seen: "Synchronized[int]", size: int) -> list[float]:
    """From an entrant's giving up to the last spectator's hearing of it."""
    lags = []
    for index, probe in enumerate(probes):
        await asyncio.sleep(1 + index / len(probes))  # at every phase of the table's tick
        begun, before = time.perf_counter(), seen.value
        await probe.socket.send_json({"type": "resign"})
        await _until_seen(seen, before + size)
        lags.append(time.perf_counter() - begun)
    return lags


async def _measure(server: Subject, session: aiohttp.ClientSession, size: int) -> None:
    organiser, api = Organiser(session, server.url), f"{server.url}/api/v1"
    host = await organiser.new_player("Host")
    made = await organiser.post("/tournaments", host, name="Bench", listed=True, time_limit_s=3600)
    path = f"/tournaments/{made['id']}"

    async def join(number: int) -> Entrant:
        entrant = Entrant(session, api, await organiser.new_player(f"Entrant {number}"))
        await organiser.post(f"{path}/join", entrant.token)
        return entrant

    entrants = await for_each(range(size), join)
    await for_each(entrants, lambda entrant: entrant.enter(path))
    spawning = multiprocessing.get_context("spawn")
    seen = spawning.Value("q", 0)
    crowd = spawning.Process(target=_crowd, args=(f"{api}{path}/ws", size, seen), daemon=True)
    crowd.start()
    await _until_seen(seen, size)
    await asyncio.sleep(WARM_UP_S)

    await organiser.post(f"{path}/start", host)
    async with session.get(api + path) as response:
        starts_at = time.perf_counter() - (await response.json())["clock_ms"] / 1000
    last_cards_s = max([await entrant.cards for entrant in entrants]) - starts_at

    load = Load()
    for probe in entrants[:PROBES]:
        probe.sit_idle()
    for entrant in entrants[PROBES:]:
        load.add(entrant, EVERY_S)
    await asyncio.sleep(WARM_UP_S)
    figures = await load.measure(server, SECONDS)
    lags = await _table_lags(entrants[:PROBES], seen, size)
    await load.end()
    crowd.kill()
    print(
        f"{size:,} entrants: the last has cards {last_cards_s:.2f} s after the start; "
        f"the table is {statistics.median(lags):.2f} s behind, at worst {max(lags):.2f} s; "
        f"ack p50 {figures.median_ms:.1f} ms, p99 {figures.p99_ms:.0f} ms; "
        f"{figures.cpu_us / EVERY_S:.0f} µs of CPU a second for each; {figures.megabytes:.0f} MB"
    )


async def main() -> None:
    for size in SIZES:
        with bed.sqlite_file() as db:
            async with Subject.spider_race(db) as server, new_session() as session:
                await _measure(server, session, size)


if __name__ == "__main__":
    run_with_many_sockets(main())
