"""Quick matches run on the nodes that are asked, and outlive any one node."""

import asyncio

import pytest

from spider_race.rooms.peers import COORDINATOR
from tests.support.client import Client, eventually
from tests.support.cluster import node, owners, reenter, running
from tests.support.matches import ask_for_match


@pytest.fixture
async def nodes(postgres_db, nats):
    """The coordinator, and two more."""
    async with node(postgres_db, nats.url) as first:
        await (await player_at(first)).api("/match", {"suits": 4})
        async with running(*(node(postgres_db, nats.url) for _ in range(2))) as others:
            yield first, *others


async def player_at(server):
    return await Client(server.url).sign_in("Guest")


async def waiter_at(server):
    player = await player_at(server)
    await ask_for_match(player)
    return player


async def race(*players):
    assert len({player.room for player in players}) == 1
    for player in players:
        await player.send("ready")
    assert (await players[0].phase("countdown"))["room"]["rated"]


async def test_each_match_runs_on_the_node_that_its_first_player_asked(nodes, postgres_db):
    rooms = []
    for server, rivals_server in zip(nodes, [*nodes[1:], nodes[0]], strict=True):
        ann, bo = await waiter_at(server), await waiter_at(rivals_server)
        assert ann.room == bo.room
        rooms.append(ann.room)
    owner_of = await owners(postgres_db)
    assert len({owner_of[room] for room in rooms}) == 3
    assert owner_of[rooms[0]] == owner_of[COORDINATOR]


async def test_a_crowd_that_asks_all_nodes_twice_at_once_is_paired_off(nodes):
    players = [await player_at(server) for server in nodes * 8]
    twins = [player.twin() for player in players]
    for twin in twins:
        twin.url = nodes[1].url
    answers = await asyncio.gather(*(p.api("/match", {"suits": 1}) for p in players + twins))
    rooms = [answer["room"] for answer in answers]
    assert rooms[: len(players)] == rooms[len(players) :]
    assert {rooms.count(room) for room in rooms} == {4}


async def test_who_waits_is_still_found_when_the_coordinator_is_killed(nodes):
    coordinator, second, third = nodes
    ann = await waiter_at(second)
    await coordinator.kill()
    await race(ann, await waiter_at(third))


async def test_who_waits_is_found_even_before_they_are_back_from_a_killed_node(nodes):
    coordinator, second, third = nodes
    ann = await waiter_at(second)
    await second.kill()
    bo = await waiter_at(coordinator)
    await reenter(ann, third)
    await race(ann, bo)


async def test_who_waits_on_a_killed_coordinator_keeps_their_place(nodes):
    coordinator, second, third = nodes
    ann = await waiter_at(coordinator)
    await coordinator.kill()
    await reenter(ann, second)
    await race(ann, await waiter_at(third))


async def test_two_who_wait_alone_on_different_nodes_meet_when_one_asks_again(nodes):
    _, second, third = nodes
    ann = await waiter_at(second)
    await ann.socket.close()

    async def has_gone():
        return not (await ann.api(f"/rooms/{ann.room}"))["standings"][0]["online"]

    await eventually(has_gone)
    bo = await waiter_at(third)
    assert ann.room != bo.room
    await ask_for_match(ann)
    await race(ann, bo)
