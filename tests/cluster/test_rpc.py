from spider_race.cluster.bus import Bus
from tests.support.client import gather_room
from tests.support.clocks import FlowingClock
from tests.support.decks import WINNABLE
from tests.support.site import Site


async def test_a_call_that_found_nobody_listening_is_made_again(
    aiohttp_server, postgres_db, nats, monkeypatch
):
    clock, request, missed = FlowingClock(), Bus.request, []
    owner, other = [
        await Site(aiohttp_server, postgres_db, clock, nats=nats.url).start() for _ in range(2)
    ]
    (ann,) = await gather_room(owner.url, "Ann", cards=WINNABLE.cards)

    async def miss_once(bus, subject, *more):
        if subject.endswith(".rpc") and not missed:
            missed.append(subject)
            subject = "spider-race.gone.rpc"
        return await request(bus, subject, *more)

    monkeypatch.setattr(Bus, "request", miss_once)
    assert (await other.stranger().api(f"/rooms/{ann.room}"))["room"]["id"] == ann.room
    assert missed
    for site in (owner, other):
        await site.stop()
