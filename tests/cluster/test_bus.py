import asyncio

from spider_race.cluster.bus import Bus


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
