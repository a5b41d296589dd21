"""A room that can't be loaded, throws, or can't be stored is set aside, and all others run."""

import pytest

from spider_race.cli.database import opened
from spider_race.rooms.registry import SET_ASIDE_MS
from spider_race.store.database import statement
from tests.support.client import spectator_of
from tests.support.clocks import ManualClock
from tests.support.cluster import reenter
from tests.support.decks import WINNABLE
from tests.support.site import Site

FAULT = (500, "fault")
ADD_ACTION = """
    INSERT INTO timelines SELECT race, player, {seq}, {seq}, '[[5,{move}]]'
    FROM entrants WHERE race = $1
"""


async def run_sql(address, sql, *arguments):
    async with opened(address, beside_server=True) as database:
        await database.commit([statement(sql, *arguments)])


async def two_races(site):
    (ann,), (bo,) = [await site.race(name, cards=WINNABLE.cards) for name in ("Ann", "Bo")]
    for player in (ann, bo):
        await player.play("deal")
    return ann, bo


async def comes_back_after_the_pause(site, player, seq):
    assert await player.refusal(f"/rooms/{player.room}") == FAULT
    site.clock.advance(SET_ASIDE_MS)
    state = await player.enter(player.room)
    assert (state["room"]["phase"], state["you"]["seq"]) == ("running", seq)
    assert state["clock_ms"] <= 2000  # it stood still meanwhile


@pytest.mark.parametrize(
    "damage",
    [
        """UPDATE races SET options = replace(options, '{', '{"jokers":2,') WHERE id = $1""",
        """UPDATE races SET options = replace(options, '"race"', '"relay"') WHERE id = $1""",
        "UPDATE races SET cards = 'AS' WHERE id = $1",
        ADD_ACTION.format(seq=2, move="[0,0,9]"),
        ADD_ACTION.format(seq=3, move='"deal"'),
    ],
    ids=["unknown option", "unknown kind", "short deck", "illegal move", "missing action"],
)
async def test_a_stored_race_that_cannot_be_read_stops_no_other(any_site, faults, damage):
    ann, bo = await two_races(any_site)
    await any_site.stop()
    await run_sql(any_site.db, damage, ann.state["room"]["race"])
    await any_site.start()
    assert faults.take() == [f"Room {ann.room} is set aside."]
    await bo.enter(bo.room)
    assert (await bo.play("deal"))["seq"] == 2
    assert await ann.refusal(f"/rooms/{ann.room}") == FAULT
    await ann.connect(ann.room)
    assert await ann.close_code() == 1011


async def test_a_room_that_is_mended_comes_back_without_a_restart(site, faults):
    ann, _ = await two_races(site)
    await site.stop()
    await run_sql(site.db, "UPDATE races SET proof = 'x' || proof WHERE room = $1", ann.room)
    await site.start()
    assert len(faults.take()) == 1
    await run_sql(site.db, "UPDATE races SET proof = substr(proof, 2) WHERE room = $1", ann.room)
    await comes_back_after_the_pause(site, ann, seq=1)


async def test_an_unreadable_journal_row_or_pooled_deal_stops_no_start(any_site, faults):
    ann, _ = await two_races(any_site)
    await any_site.stop()
    await run_sql(any_site.db, "INSERT INTO journal SELECT id, 0, '[[' FROM runs")
    await run_sql(any_site.db, "INSERT INTO pool VALUES ('seed', 1, '[[', NULL, 'easy')")
    await any_site.start()
    assert "can't be read" in faults.take()[0]
    assert (await ann.enter(ann.room))["you"]["seq"] == 1
    assert await any_site.database.fetch("SELECT 1 FROM journal WHERE actions = '[['")
    assert await any_site.race("Cy")


@pytest.mark.parametrize("where", ["race.race.Race.play", "rooms.room_audience.progress_view"])
async def test_a_room_that_throws_loses_no_acknowledged_move(any_site, faults, monkeypatch, where):
    ann, bo = await two_races(any_site)
    any_site.send_progress()
    await spectator_of(ann)
    with monkeypatch.context() as patch:
        patch.setattr(f"spider_race.{where}", lambda *_: 1 / 0)
        if where.endswith("play"):
            await ann.send_action("deal", 2)
        else:
            any_site.send_progress()
        assert await ann.close_code() == 1011
    assert faults.take() == [f"Room {ann.room} is set aside."]
    assert (await bo.play("deal"))["seq"] == 2
    await comes_back_after_the_pause(any_site, ann, seq=1)


async def test_a_write_that_the_database_refuses_fails_its_room_alone(any_site, faults):
    ann, bo = await two_races(any_site)
    await ann.play(*WINNABLE.line[1:-1])
    await run_sql(any_site.db, "ALTER TABLE documents RENAME TO mislaid")
    for player, action in ((ann, WINNABLE.line[-1]), (bo, "deal")):
        await player.send_action(action, player.seq + 1)
    assert (await bo.until("ack"))["seq"] == 2
    assert (await ann.close_code(), ann.seq) == (1011, len(WINNABLE.line) - 1)
    assert faults.take() == [f"Room {ann.room} is set aside."]
    await run_sql(any_site.db, "ALTER TABLE mislaid RENAME TO documents")
    await comes_back_after_the_pause(any_site, ann, seq=len(WINNABLE.line) - 1)
    assert (await ann.play(WINNABLE.line[-1]))["standing"]["status"] == "won"


async def test_a_room_that_could_not_be_stored_is_not_handed_out(any_site, faults):
    ann = await any_site.player()
    await run_sql(any_site.db, "ALTER TABLE seats RENAME TO mislaid")
    for path in ("/rooms", "/match", "/daily/1/attempt"):
        assert await ann.refusal(path, {}) == FAULT
    assert len(faults.take()) == 3
    assert not await any_site.database.fetch("SELECT 1 FROM rooms")


async def test_a_node_sets_aside_what_it_cannot_take_over(
    aiohttp_server, postgres_db, nats, faults
):
    first, second = [
        await Site(aiohttp_server, postgres_db, ManualClock(), nats=nats.url).start()
        for _ in range(2)
    ]
    ann, bo = await two_races(first)
    await run_sql(postgres_db, "UPDATE races SET options = '[]' WHERE room = $1", ann.room)
    await first.stop()
    assert await faults.next() == [f"Room {ann.room} is set aside."]
    assert (await reenter(bo, second))["you"]["seq"] == 1
