"""Behind the real proxy, a socket ends up on its room's node, and is relayed if it can't."""

from contextlib import asynccontextmanager

import pytest
from nats.aio.client import Client as Nats
from websockets.asyncio.client import connect

from tests.support.client import Client, start_race
from tests.support.cluster import node, node_with_address, reenter, running
from tests.support.decks import WINNABLE
from tests.support.process import ServerProcess, outcome_of
from tests.support.programs import free_port
from tests.support.proxy import Proxy
from tests.support.reverse_proxies import caddy_of_the_cluster
from tests.support.tournaments import make_cup

OFFER = {"X-Spider-Race-Reroute": "1"}


@pytest.fixture
async def envelopes(nats):
    """All that nodes relay to each other."""
    listener = Nats()
    await listener.connect(nats.url)
    subscription = await listener.subscribe("spider-race.*.envelopes")
    await listener.flush()

    async def count():
        await listener.flush()
        return subscription.pending_msgs

    yield count
    await listener.close()


@asynccontextmanager
async def always_misdirected(owner, db, nats, folder):
    """Gives the address of a proxy that sends everything to the other node first."""
    async with (
        running(owner, node_with_address(db, nats.url)) as (_, other),
        caddy_of_the_cluster(folder, [other]) as url,
    ):
        yield url


async def play_through(url, owner):
    (ann,) = await start_race(owner.url, "Ann", cards=WINNABLE.cards)
    ann.url = url
    await ann.enter(ann.room)
    assert (await ann.play("deal"))["seq"] == 1
    return ann


async def test_sockets_of_rooms_and_tournaments_end_up_on_their_node(
    postgres_db, nats, tmp_path, envelopes
):
    owner = node_with_address(postgres_db, nats.url)
    async with always_misdirected(owner, postgres_db, nats, tmp_path) as url:
        ann = await play_through(url, owner)
        cup = await make_cup(owner.url, "Bo")
        address = f"ws{url.removeprefix('http')}/api/v1/tournaments/{cup.id}/ws"
        async with connect(address, origin=url, proxy=None) as socket:
            assert '"entrants":1' in await socket.recv()

        await owner.kill()
        assert (await reenter(ann, Client(url)))["you"]["seq"] == 1
        assert await envelopes() == 0


@pytest.mark.parametrize("address", ["none", "refusing", "silent"])
async def test_a_socket_is_relayed_if_its_node_has_no_address_that_works(
    postgres_db, nats, tmp_path, envelopes, address
):
    async with Proxy(nats.port) as silent:
        silent.loses = {"up", "down"}
        owner = {
            "none": node(postgres_db, nats.url),
            "refusing": node_with_address(postgres_db, nats.url, free_port()),
            "silent": node_with_address(postgres_db, nats.url, silent.port),
        }[address]
        async with always_misdirected(owner, postgres_db, nats, tmp_path) as url:
            await play_through(url, owner)
            assert await envelopes() > 0


async def test_a_refusal_is_still_a_close_code(postgres_db, nats, tmp_path):
    owner = node_with_address(postgres_db, nats.url)
    async with always_misdirected(owner, postgres_db, nats, tmp_path) as url:
        stranger = Client(url)
        await stranger.connect("0123456789abcdef")
        assert await stranger.close_code() == 4004


async def test_only_a_trusted_proxy_learns_an_address(postgres_db, nats):
    wary = ServerProcess(postgres_db, f"--nats={nats.url}", "--trusted-proxy=none")
    async with running(node_with_address(postgres_db, nats.url), wary) as (owner, trusts_nobody):
        (ann,) = await start_race(owner.url, "Ann", cards=WINNABLE.cards)
        address = f"ws://127.0.0.1:{trusts_nobody.port}/api/v1/rooms/{ann.room}/ws"
        async with connect(address, additional_headers=OFFER, proxy=None) as socket:
            assert '"state"' in await socket.recv()


@pytest.mark.parametrize(
    ("address", "advice"), [("node-1", "a host and a port"), ("node-1:80", "--trusted-proxy")]
)
async def test_an_address_that_could_not_work_is_refused_with_advice(address, advice):
    options = "--nats=localhost", "--trusted-proxy=none", f"--node-address={address}"
    code, _, errors = await outcome_of("serve", *options)
    assert (code, advice in errors) == (2, True)
