"""Crashes at each step, faults, and the loss of a node."""

import asyncio
import os

import aiohttp
import pytest
from websockets.exceptions import WebSocketException

from spider_race.features.tournaments.play import Play
from spider_race.rooms.registry import SET_ASIDE_MS
from tests.support.client import eventually
from tests.support.cluster import node, reenter, running
from tests.support.daily import HOUR
from tests.support.process import ServerProcess
from tests.support.tournaments import hears, make_cup, verified_record

# The server kills itself once it has committed a statement with that text and that value.
# Each room is opened in a commit of its own, so that it can die between two heats.
DIES_AFTER = """
import asyncio, os, signal
from spider_race.features.tournaments import play
from spider_race.store.journal import Journal

store = Journal._store

async def store_and_die(self, batch):
    await store(self, batch)
    for write in batch.writes:
        if {text!r} in write.sql and any({value!r} in row for row in write.rows):
            os.kill(os.getpid(), signal.SIGKILL)

async def one_by_one(items):
    for item in items:
        yield item
        await asyncio.sleep(0.02)

play.in_slices, Journal._store = one_by_one, store_and_die
"""
MOMENTS = {
    "the start": ("INTO tournaments", "running"),
    "between two heats' openings": ("INTO races", "running"),
    "a heat's last move": ("INTO races", "finished"),
    "a break": ("INTO tournaments", "break"),
    "the end": ("INTO tournaments", "finished"),
}
DOWN = (aiohttp.ClientError, WebSocketException, OSError)


def move_to(cup, server):
    for client in (cup.host, *cup.entrants):
        client.url = server.url


async def play_on(cup, acked):
    """From wherever it stands. In each round the first entrant alone turns a card."""
    while (view := await cup.view())["phase"] != "finished":
        if view["phase"] != "running":
            await cup.post("start")
        for entrant in cup.entrants:
            if room := (await cup.view(entrant))["you"]["room"]:
                await entrant.enter(room)
                assert entrant.seq >= acked.get((entrant.id, room), 0)
                while entrant.standing()["status"] == "playing":
                    await step(entrant, is_keen=entrant is cup.entrants[0])
                    acked[entrant.id, room] = entrant.seq
        await asyncio.sleep(0.02)


async def step(entrant, *, is_keen):
    if not is_keen or entrant.standing()["hidden"] < 44:
        await entrant.ask("resign")
    else:
        await entrant.play((await entrant.play("hint"))["hint"])
        await entrant.enter(entrant.room)


@pytest.mark.parametrize("moment", MOMENTS)
async def test_a_kill_loses_no_move_and_gives_no_point_twice(db, tmp_path, moment):
    text, value = MOMENTS[moment]
    (tmp_path / "sitecustomize.py").write_text(DIES_AFTER.format(text=text, value=value))
    acked = {}
    path = os.pathsep.join(filter(None, [str(tmp_path), os.environ.get("PYTHONPATH")]))
    async with ServerProcess(db, env={"PYTHONPATH": path}) as server:
        cup = await make_cup(server.url, *"ABCDEFGHI", rounds=2, break_s=None, hints=None)
        with pytest.raises(DOWN):
            await play_on(cup, acked)
    async with ServerProcess(db) as server:
        move_to(cup, server)
        await play_on(cup, acked)
        assert list((await cup.points()).values()) == [16, *[0] * 8]
        for entrant in (cup.entrants[0], cup.entrants[-1]):
            races = (await entrant.api(f"/players/{entrant.id}"))["races"]
            assert len(races) == 2
            for result in races:
                await verified_record(entrant, f"/races/{result['race']}")


async def test_an_outage_takes_no_time_from_a_sprint_or_a_break(any_site):
    site = any_site
    sprint = await make_cup(site.url, "Ann", format="sprint")
    rounds = await make_cup(site.url, "Bo", "Cy")
    for cup in (sprint, rounds):
        await cup.start()
    for entrant in rounds.entrants:
        await entrant.ask("resign")
    await rounds.reaches("break")
    site.clock.advance(20_000)
    assert [(await cup.view())["clock_ms"] for cup in (sprint, rounds)] == [20_000] * 2
    await site.restart(outage_ms=HOUR)
    for cup in (sprint, rounds):
        assert 20_000 <= (await cup.view())["clock_ms"] <= 22_000


async def test_a_fault_in_one_tournament_stops_no_other_and_passes(site, monkeypatch, faults):
    broken, sound = [await make_cup(site.url, "Ann", "Bo", rounds=1) for _ in range(2)]
    for cup in (broken, sound):
        await cup.start()
    listener, follow = await broken.listen(broken.host), Play.follow
    await listener.hear()

    async def fail_in_one(play):
        assert play.tournament.id != broken.id
        await follow(play)

    with monkeypatch.context() as patch:
        patch.setattr(Play, "follow", fail_in_one)
        site.clock.advance(1000)
        assert await listener.close_code() == 1011
    assert await faults.next() == [f"Tournament {broken.id} is set aside."]
    assert await broken.host.refusal(broken.path) == (500, "fault")
    for entrant in (*broken.entrants, *sound.entrants):
        assert await entrant.ask("resign") is None
    await sound.reaches("finished")
    site.clock.advance(SET_ASIDE_MS)
    await broken.reaches("finished")


@pytest.mark.parametrize("form", ["rounds", "sprint"])
async def test_it_is_played_through_any_node_and_outlives_its_own(postgres_db, nats, form):
    async with running(node(postgres_db, nats.url), node(postgres_db, nats.url)) as (owner, edge):
        cup = await make_cup(owner.url, "Ann", format=form, rounds=1, hints=None)
        move_to(cup, edge)
        ann, bo = cup.entrants[0], await cup.join("Bo")
        listener = await cup.listen(ann)
        await cup.start()
        assert (await hears(listener, lambda frame: frame["you"]["room"]))["you"][
            "room"
        ] == ann.room
        while ann.standing()["hidden"] == 44:
            await step(ann, is_keen=True)
        seq = ann.seq

        await owner.kill()
        assert await listener.close_code() == 1012
        for entrant in (ann, bo):
            await reenter(entrant, edge)
        assert ann.seq == seq
        assert await cup.places() == [(1, "Ann"), (2 if form == "sprint" else 1, "Bo")]
        for entrant in (ann, bo):
            assert await entrant.ask("resign") is None
        if form == "rounds":
            await cup.reaches("finished")
            assert await cup.points() == {"Ann": 1, "Bo": 0}


async def test_another_node_ends_one_that_nobody_comes_back_to(postgres_db, nats):
    async with running(node(postgres_db, nats.url), node(postgres_db, nats.url)) as (owner, other):
        cup = await make_cup(owner.url, "Ann", format="sprint", time_limit_s=10)
        await cup.start()
        await owner.kill()
        move_to(cup, other)
        (ann,) = cup.entrants

        async def has_a_place():
            """This address loads no tournament."""
            return (await ann.api(f"/players/{ann.id}/tournaments"))["places"]

        await eventually(has_a_place)
        assert await verified_record(ann)
