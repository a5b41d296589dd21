from nats.aio.client import Client as Nats

from tests.support.client import PATIENCE_S, gather_room
from tests.support.cluster import node, reenter, running


async def test_nodes_that_relay_nothing_send_each_other_nothing(postgres_db, nats):
    listener = Nats()
    await listener.connect(nats.url)
    everything = await listener.subscribe("spider-race.>")

    async def topics(count):
        messages = [await everything.next_msg(PATIENCE_S) for _ in range(count)]
        return {message.subject.rpartition(".")[2] for message in messages}

    async with running(node(postgres_db, nats.url), node(postgres_db, nats.url)) as (one, two):
        (ann,) = await gather_room(one.url, "Ann")
        visitor = ann.twin()
        visitor.room = ann.room
        await reenter(visitor, two)
        while "envelopes" not in await topics(1):
            pass
        await visitor.socket.close()
        # Each node echoes to itself twice a second, so eight in a row are two silent seconds.
        for _ in range(20):
            if await topics(8) == {"echo"}:
                break
        assert await topics(4) == {"echo"}
        assert await reenter(visitor, two)
    await listener.close()
