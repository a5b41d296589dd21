"""The floor: aiohttp, orjson and uvloop, answering each frame and doing nothing else."""

import asyncio
import sys

import orjson
from aiohttp import WSMsgType, web

from spider_race.runtime.process import run_with_many_sockets


async def echo(request: web.Request) -> web.WebSocketResponse:
    socket = web.WebSocketResponse(compress=False)
    await socket.prepare(request)
    async for message in socket:
        ack = {"type": "ack", "seq": orjson.loads(message.data)["seq"]}
        await socket.send_frame(orjson.dumps(ack), WSMsgType.TEXT)
    return socket


async def serve(port: int) -> None:
    app = web.Application()
    app.add_routes([web.get("/", echo)])
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", port).start()
    print("ready", flush=True)
    await asyncio.Event().wait()


if __name__ == "__main__":
    run_with_many_sockets(serve(int(sys.argv[1])))
