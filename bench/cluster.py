"""What an action costs in a cluster, direct and relayed, and how long a takeover takes."""

import asyncio
import statistics
import time
from collections.abc import Sequence
from contextlib import suppress

import aiohttp

from bench import bed
from spider_race.loadtest.load import WARM_UP_S, playing
from spider_race.loadtest.racers import Racer
from spider_race.loadtest.rooms import new_session
from spider_race.loadtest.subject import BenchError, Subject, cpu_seconds
from spider_race.runtime.process import run_with_many_sockets
from tests.support.programs import ThrowawayNats, ThrowawayPostgres

_RETRY_S = 0.15  # as a page's first


async def _move_to(racer: Racer, node: Subject, session: aiohttp.ClientSession) -> None:
    racer.address = node.url + racer.address[racer.address.index("/api/") :]
    while True:
        await racer.socket.close()
        with suppress(BenchError):
            await racer.connect(session)
            await racer.await_phase("running")
            await racer.act()
            return
        await asyncio.sleep(_RETRY_S)


async def _one_round(
    postgres: ThrowawayPostgres, nats: ThrowawayNats, relayed: bool
) -> list[float]:
    """The owner of the direct round ends by SIGTERM, and that of the relayed one by kill -9."""
    db = await postgres.new_database()
    owner, other = (Subject.spider_race(db, f"--nats={nats.url}") for _ in range(2))

    async def start_race() -> Sequence[Racer]:
        racers = await bed.our_race(session, owner.url)
        for racer in racers if relayed else ():
            await _move_to(racer, other, session)
        return racers

    async with owner, other, new_session() as session:
        async with playing(start_race, bed.ROOMS, 2 * bed.ROOMS / bed.RATE) as load:
            await asyncio.sleep(WARM_UP_S)
            pids = other.pid, nats.pid, postgres.pid
            before = list(map(cpu_seconds, pids))
            figures = await load.measure(owner, bed.SECONDS)
            actions = figures.actions_per_s * bed.SECONDS
            costs = [
                (cpu_seconds(p) - s) * 1e6 / actions for p, s in zip(pids, before, strict=True)
            ]
        begun = time.perf_counter()
        await owner.stop(gently=not relayed)
        await asyncio.gather(*(_move_to(racer, other, session) for racer in load.racers))
        takeover_s = time.perf_counter() - begun
    return [figures.actions_per_s, figures.cpu_us, *costs, figures.median_ms, takeover_s]


async def main() -> None:
    rounds: dict[bool, list[list[float]]] = {False: [], True: []}
    async with bed.postgres_server() as postgres, bed.nats_server() as nats:
        for relayed in [False, True] * bed.ROUNDS:
            rounds[relayed].append(await _one_round(postgres, nats, relayed))
    for relayed, name, ending in ((False, "direct", "SIGTERM"), (True, "relayed", "kill -9")):
        rate, owner, other, bus, database, ack, takeover = map(
            statistics.median, zip(*rounds[relayed], strict=True)
        )
        print(
            f"{name}, {rate:,.0f} actions/s: owner {owner:.0f} µs, other node {other:.0f}, "
            f"NATS {bus:.0f}, PostgreSQL {database:.0f}; ack p50 {ack:.1f} ms. "
            f"All playing again {takeover:.1f} s after {ending} of the owner."
        )


if __name__ == "__main__":
    run_with_many_sockets(main())
