"""However fast a room changes, its audience gets no more than a race would send."""

import asyncio

import pytest

from spider_race.rooms import room_audience
from spider_race.rooms.room_audience import PROGRESS_WITHIN_MS
from tests.support.client import spectator_of
from tests.support.clocks import FlowingClock
from tests.support.decks import WINNABLE
from tests.support.site import Site


def frames(listener, since):
    return [message["type"] for message in listener.heard[since:] if message["type"] != "pong"]


async def heard_during(site, listener, work):
    site.send_progress()
    await listener.catch_up()
    since = len(listener.heard)
    await work
    site.send_progress()
    await listener.catch_up()
    return frames(listener, since)


@pytest.mark.parametrize(
    ("command", "fields"),
    [
        ("ready", {}),
        ("unready", {}),
        ("rematch", {}),
        ("lock", {"locked": False}),
        ("host_plays", {"plays": True}),
        ("options", {"options": {"hints": 3}}),
    ],
)
async def test_a_command_that_changes_nothing_is_answered_to_its_sender_alone(
    site, command, fields
):
    host, _ = await site.lobby("Host", "Bo")
    assert await host.ask(command, **fields) is None
    spectator, heard = await spectator_of(host), len(host.heard)
    assert await heard_during(site, spectator, host.ask(command, **fields)) == []
    assert frames(host, heard).count("state") == 1


async def test_joining_again_sends_nothing(site):
    host, bo = await site.lobby("Host", "Bo")
    invite = {"invite": host.state["you"]["invite"]}
    assert await heard_during(site, host, bo.api("/join", invite)) == []


async def test_a_burst_of_changes_reaches_a_crowd_as_one_state_and_is_stored(any_site, monkeypatch):
    host, bo = await any_site.lobby("Host", "Bo")
    crowd = await asyncio.gather(*(spectator_of(host) for _ in range(50)))
    monkeypatch.setattr(room_audience, "BURST_FRAMES", 10)
    any_site.clock.advance(1000)

    async def dither():
        for command in ["ready", "unready"] * 10 + ["ready"]:
            await bo.ask(command)
            assert bo.standing()["status"] == ("ready" if command == "ready" else "waiting")

    assert await heard_during(any_site, crowd[0], dither()) == ["state"]
    for listener in (host, *crowd):
        await listener.catch_up()
        assert listener.standing(bo)["status"] == "ready"
    await any_site.restart()
    await bo.enter(bo.room)
    assert bo.standing()["status"] == "ready"


async def test_a_crowd_sees_every_move_in_order_here_and_through_another_node(
    aiohttp_server, postgres_db, nats
):
    clock = FlowingClock()
    sites = [await Site(aiohttp_server, postgres_db, clock, nats=nats.url).start() for _ in "ab"]
    (ann,) = await sites[0].race("Ann", cards=WINNABLE.cards, watch="cards")
    crowd = [site.stranger() for site in sites for _ in range(50)]
    await asyncio.gather(*(spectator.enter(ann.room) for spectator in crowd))
    for action in WINNABLE.line[:8]:
        await ann.play(action)
        clock.advance(PROGRESS_WITHIN_MS)
    for spectator in crowd:
        board = dict(enumerate(spectator.state["boards"][ann.id]))
        while list(board.values()) != ann.columns:
            shown = (await spectator.hear()).get("boards", {}).get(ann.id, {})
            pairs = enumerate(shown) if isinstance(shown, list) else shown.items()
            board |= {int(index): column for index, column in pairs}
        clocks = [message["clock_ms"] for message in spectator.heard]
        assert clocks == sorted(clocks)
