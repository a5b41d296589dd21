"""Memory over ten minutes in which rooms are opened, played, finished and left."""

import asyncio

import aiohttp

from bench import bed
from spider_race.loadtest.rooms import new_session
from spider_race.loadtest.subject import Subject
from spider_race.runtime.process import run_with_many_sockets

MINUTES = 10
ROOMS_PER_S = 20
_ACTIONS = 10


async def _short_race(session: aiohttp.ClientSession, url: str) -> None:
    for racer in await bed.our_race(session, url):
        for _ in range(_ACTIONS):
            await racer.act()
        await racer.socket.send_json({"type": "resign"})
        await racer.socket.close()


async def main() -> None:
    with bed.sqlite_file() as db:
        async with (
            Subject.spider_race(db) as server,
            new_session() as session,
            asyncio.TaskGroup() as races,
        ):
            for minute in range(1, MINUTES + 1):
                for _ in range(60 * ROOMS_PER_S):
                    races.create_task(_short_race(session, server.url))
                    await asyncio.sleep(1 / ROOMS_PER_S)
                print(f"minute {minute}: {server.megabytes():.1f} MB", flush=True)


if __name__ == "__main__":
    run_with_many_sockets(main())
