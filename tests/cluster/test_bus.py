import asyncio
import logging

import pytest

from spider_race.cluster.bus import Bus
from spider_race.rooms.peers import CutOffError
from tests.support.cuts import for_each_turn, on_each_loop, with_each_cut
from tests.support.programs import free_port
from tests.support.proxy import Proxy


async def test_a_sender_that_waits_for_nats_can_be_cancelled(nats):
    bus = Bus(nats.url, "sender")
    await bus.connect()

    async def send_more_than_the_client_buffers():
        for _ in range(10):
            await bus.publish("anywhere", bytes(500_000))

    sending = asyncio.create_task(send_more_than_the_client_buffers())
    await asyncio.sleep(0)
    sending.cancel()
    await asyncio.wait([sending])
    await bus.close()
    assert sending.cancelled()


@on_each_loop
@with_each_cut
async def test_a_lost_connection_cuts_off_whichever_turn_meets_it(nats, new_loop, cut, caplog):
    # The client's reader makes the same late write as it closes, and logs it.
    caplog.set_level(logging.CRITICAL, "nats.aio.client")

    async def keep_publishing(bus):
        while True:
            await bus.publish("anywhere", b"envelope")
            await asyncio.sleep(0)

    async def lose_it(wait):
        async with Proxy(nats.port) as proxy:
            bus = Bus(proxy.rerouted(nats.url), "sender")
            await bus.connect()
            await bus.round_trip()
            cut(proxy)
        await wait()
        with pytest.raises(CutOffError):
            await keep_publishing(bus)
        await bus.close()

    await for_each_turn(new_loop, lose_it)


@pytest.mark.parametrize(
    ("options", "credentials"),
    [
        (("--user=spider", "--pass=a/b#c,d@e"), "spider:a/b#c,d@e"),
        (("--user=ann@home:1", "--pass=p@ss+ж%40"), "ann%40home%3A1:p%40ss+%D0%B6%2540"),
        (("--user=spider", "--pass=50%off%beef%"), "spider:50%off%beef%"),
        (("--auth=t/oken",), "t/oken"),
        (("--auth=to:k@n",), "to%3Ak%40n"),
    ],
)
async def test_any_password_works_and_a_list_passes_over_a_dead_server(nats, options, credentials):
    nats.stop()
    nats.start(*options)
    urls = [f"nats://{credentials}@127.0.0.1:{port}" for port in (free_port(), nats.port)]
    bus = Bus(", ".join(urls), "node")
    await bus.connect()
    await bus.round_trip()
    await bus.close()
    with pytest.raises(CutOffError, match="Authorization"):
        await Bus(nats.url, "node").connect()


class Eavesdropper(Proxy):
    heard = b""

    def rewrite(self, request):
        self.heard += request
        return request


@pytest.mark.parametrize(
    ("options", "credentials"),
    [(("--user=ann", "--pass=hunter2"), "ann:hunter2"), (("--auth=hunter2",), "hunter2")],
)
async def test_a_tls_url_sends_no_password_to_a_server_without_tls(nats, options, credentials):
    nats.stop()
    nats.start(*options)
    async with Eavesdropper(nats.port) as wire:
        with pytest.raises(CutOffError, match="secure connection"):
            await Bus(f"tls://{credentials}@127.0.0.1:{wire.port}", "node").connect()
        assert b"hunter2" not in wire.heard
        plain = Bus(f"nats://{credentials}@127.0.0.1:{wire.port}", "node")
        await plain.connect()
        await plain.close()
        assert b"hunter2" in wire.heard
