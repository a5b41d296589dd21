"""Nodes as real processes, and players who find their way back to a race."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager

import asyncpg
from websockets.exceptions import WebSocketException

from tests.support.client import eventually
from tests.support.clocks import ManualClock
from tests.support.process import ServerProcess
from tests.support.programs import free_port
from tests.support.site import Site


def node(db, nats_url, env=None):
    return ServerProcess(db, f"--nats={nats_url}", env=env)


def node_with_address(db, nats_url, port=None):
    """It tells the proxy that port, or else the one that it listens on."""
    own_port = free_port()
    address = f"--node-address=http://127.0.0.1:{port or own_port}/"
    options = f"--nats={nats_url}", address
    return ServerProcess(db, *options, port=own_port)


@asynccontextmanager
async def running(*nodes):
    """They start together, also on an empty database."""
    async with AsyncExitStack() as stack:
        await asyncio.gather(*map(stack.enter_async_context, nodes))
        yield nodes


async def reenter(player, server):
    """Knock until a `state` comes, as a page does."""

    async def knock():
        try:
            return await player.enter(player.room)
        except (OSError, WebSocketException):
            return None

    player.url = server.url
    return await eventually(knock)


async def owners(db):
    """The generation that has each room, tournament or duty."""
    connection = await asyncpg.connect(db)
    rows = await connection.fetch("SELECT thing, run FROM owners")
    await connection.close()
    return dict(map(tuple, rows))


async def two_sites(aiohttp_server, db, nats, **settings):
    """Two nodes in the test's own process, on one clock."""
    clock = ManualClock()
    return [await Site(aiohttp_server, db, clock, nats=nats.url, **settings).start() for _ in "ab"]


def through(site, client):
    """The same player, asking another node."""
    twin = client.twin()
    twin.url = site.url
    return twin
