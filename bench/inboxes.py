"""What an open inbox costs the server in memory, and how long a crowd waits for its first frame."""

import time

import aiohttp

from bench import bed
from spider_race.loadtest.rooms import Organiser, for_each, new_session
from spider_race.loadtest.subject import Subject
from spider_race.runtime.process import run_with_many_sockets

PLAYERS = 5000


async def main() -> None:
    with bed.sqlite_file() as db:
        async with Subject.spider_race(db) as server, new_session() as session:

            async def open_inbox(token: str) -> aiohttp.ClientWebSocketResponse:
                headers = {"Authorization": f"Bearer {token}"}
                socket = await session.ws_connect(f"{server.url}/api/v1/me/ws", headers=headers)
                await socket.receive_json()
                return socket

            tokens = await for_each(["Guest"] * PLAYERS, Organiser(session, server.url).new_player)
            before_mb, begun = server.megabytes(), time.perf_counter()
            sockets = await for_each(tokens, open_inbox)
            each_kb = (server.megabytes() - before_mb) * 1024 / len(sockets)
            seconds = time.perf_counter() - begun
            print(f"{PLAYERS:,} inboxes: {each_kb:.0f} KB each; all were told in {seconds:.1f} s")


if __name__ == "__main__":
    run_with_many_sockets(main())
