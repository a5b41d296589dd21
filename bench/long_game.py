"""What an action and a reload cost after 2,000 actions by one player, and after 20,000."""

import time

from bench import bed
from spider_race.loadtest.racers import Racer
from spider_race.loadtest.rooms import new_session
from spider_race.loadtest.subject import Subject, cpu_seconds
from spider_race.runtime.process import run_with_many_sockets

_MEASURED = 1500  # actions, up to each mark


async def _play_until(racer: Racer, seq: int) -> None:
    while racer.seq < seq:
        await racer.act()


async def _one_round(db: str) -> list[float]:
    """Each reload is of a race that has ended, since those load on demand and can be timed."""
    figures = []
    async with Subject.spider_race(db) as server, new_session() as session:
        for mark in (2000, 20_000):
            racer, rival = await bed.our_race(session, server.url)
            await rival.socket.send_json({"type": "resign"})
            await rival.socket.close()
            await _play_until(racer, mark - _MEASURED)
            cpu_s = cpu_seconds(server.pid)
            await _play_until(racer, mark)
            figures.append((cpu_seconds(server.pid) - cpu_s) * 1e6 / _MEASURED)
            await racer.socket.send_json({"type": "resign"})
            await racer.await_phase("finished")
            await server.stop()
            await server.start()
            begun = time.perf_counter()
            await racer.connect(session)
            await racer.await_phase("finished")
            figures.append((time.perf_counter() - begun) * 1000)
    return figures


async def main() -> None:
    figures = await bed.medians_on_sqlite(_one_round)
    print(
        "2,000 actions: {:.0f} µs each, reload {:.0f} ms; "
        "20,000 actions: {:.0f} µs each, reload {:.0f} ms".format(*figures)
    )


if __name__ == "__main__":
    run_with_many_sockets(main())
