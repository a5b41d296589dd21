"""What a quick match costs the coordinator, when its players ask another node."""

import asyncio
import statistics
import time
from collections import Counter

from bench import bed
from spider_race.loadtest.rooms import Organiser, for_each, new_session
from spider_race.loadtest.subject import BenchError, Subject, cpu_seconds
from spider_race.runtime.process import run_with_many_sockets

PLAYERS = 2000
PER_SECOND = 100


async def _measure(coordinator: Subject, other: Subject) -> None:
    async with new_session() as session:
        first, organiser = Organiser(session, coordinator.url), Organiser(session, other.url)
        await first.post("/match", await first.new_player(), suits=2)  # so that it coordinates
        tokens = await for_each(["Guest"] * PLAYERS, organiser.new_player)

        async def ask(number: int) -> tuple[str, float]:
            await asyncio.sleep(number / PER_SECOND)
            asked_at = time.perf_counter()
            match = await organiser.post("/match", tokens[number], suits=1)
            return match["room"], time.perf_counter() - asked_at

        before = cpu_seconds(coordinator.pid)
        rooms, waits_s = zip(*await asyncio.gather(*map(ask, range(PLAYERS))), strict=True)
        cost_ms = (cpu_seconds(coordinator.pid) - before) * 1000 / PLAYERS
    if set(Counter(rooms).values()) != {2}:
        raise BenchError("Not everybody was paired.")
    median_ms, worst_ms = statistics.median(waits_s) * 1000, max(waits_s) * 1000
    print(
        f"{PER_SECOND} players a second: {cost_ms:.1f} ms of the coordinator's CPU for each; "
        f"answered in {median_ms:.0f} ms, {worst_ms:.0f} at worst"
    )


async def main() -> None:
    async with bed.postgres_server() as postgres, bed.nats_server() as nats:
        db = await postgres.new_database()
        coordinator, other = (Subject.spider_race(db, f"--nats={nats.url}") for _ in range(2))
        async with coordinator, other:
            await _measure(coordinator, other)


if __name__ == "__main__":
    run_with_many_sockets(main())
