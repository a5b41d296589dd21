import pytest

from spider_race.engine.board import Board
from spider_race.engine.deck import commitment_of
from spider_race.engine.notation import line_in
from spider_race.features.accounts.feature import ACCOUNTS
from spider_race.features.hosting.feature import HOSTING
from spider_race.solver.solve import wins
from tests.support.client import eventually
from tests.support.clocks import ManualClock
from tests.support.decks import HOPELESS, WINNABLE
from tests.support.site import Site


@pytest.fixture
def known_searches():
    """None here: seeds are truly drawn, and every search goes to the worker."""


async def finish(player):
    await player.ask("resign")
    return f"/races/{player.state['room']['race']}"


@pytest.mark.parametrize("suits", [1, 2, 4])
async def test_a_picked_deal_comes_with_a_solution_that_wins(site, suits):
    (ann,) = await site.race("Ann", suits=suits)
    record = await ann.api(await finish(ann))
    assert wins(Board.opening(tuple(record["cards"])), line_in(record["solution"]))


async def test_with_no_deal_at_hand_the_lobby_says_so_and_the_race_begins_when_it_comes(site):
    ann, bo, _ = await site.lobby("Ann", "Bo", "Idler", seed="for now")
    heard = len(ann.heard)
    await ann.ask("options", options={"suits": 4, "seed": None})
    await bo.ask("ready")
    await ann.send("start")
    room = (await ann.phase("running"))["room"]
    proofs = [m["room"]["proof"] for m in ann.heard[heard:] if m["type"] == "state"]
    assert "preparing" in proofs
    assert (room["proof"], len(room["commitment"])) == ("proven", 64)


async def test_the_pool_is_kept_in_the_database_and_no_deal_is_used_twice(aiohttp_server, db):
    features = ACCOUNTS, HOSTING  # not the daily, which draws on the pool in its own time
    site = await Site(aiohttp_server, db, ManualClock(), features=features, pool_size=1).start()

    async def full_pool():
        rows = await site.database.fetch("SELECT * FROM pool")
        return len(rows) == 3 and {commitment_of(row["seed"], row["suits"]) for row in rows}

    used = set()
    for _ in range(3):
        pooled = await eventually(full_pool)
        await site.restart()
        (host,) = await site.lobby("Host")
        assert host.state["room"]["commitment"] in pooled - used
        used.add(host.state["room"]["commitment"])


@pytest.mark.parametrize(("cards", "proof"), [(WINNABLE.cards, "proven"), (HOPELESS, "unproven")])
async def test_a_chosen_deal_is_tried_and_the_lobby_is_told(any_site, cards, proof):
    (host,) = await any_site.lobby("Host", seats=1, cards=cards)
    assert host.state["room"]["proof"] == proof
    await any_site.restart()
    assert (await host.enter(host.room))["room"]["proof"] == proof
    await host.ask("ready")
    assert bool((await host.api(await finish(host)))["solution"]) == (proof == "proven")
