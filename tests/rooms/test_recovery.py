import random
import sqlite3
from contextlib import closing

import pytest

from spider_race.engine.deck import deck_of
from spider_race.engine.game import Game
from spider_race.rooms.registry import UNLOAD_AFTER_MS
from spider_race.store.database import statement
from spider_race.store.filing import FILE_AFTER_MS
from tests.support.boards import random_action
from tests.support.clocks import ManualClock
from tests.support.site import Site

HOUR = 3_600_000


@pytest.mark.parametrize("suits", [1, 2, 4])
async def test_replaying_the_stored_actions_gives_the_live_board(any_site, suits):
    (ann,) = await any_site.race("Ann", seed="replay", suits=suits, hints=None)
    game, dice, line = Game(deck_of("replay", suits)), random.Random(suits), []
    for _ in range(90):
        line.append(random_action(game, dice))
        game.play(line[-1])
    await ann.play(*line)
    before = await ann.enter(ann.room)
    await any_site.restart()
    after = await ann.enter(ann.room)
    assert (after["you"], after["standings"]) == (before["you"], before["standings"])


async def test_stopping_closes_sockets_with_1012_and_the_outage_is_off_the_clock(any_site):
    (ann,) = await any_site.race("Ann")
    any_site.clock.advance(30_400)
    await any_site.restart(outage_ms=HOUR)
    assert await ann.close_code() == 1012
    assert 30_400 <= (await ann.enter(ann.room))["clock_ms"] <= 32_400


async def test_a_race_ends_on_time_after_a_restart_with_nobody_connected(any_site):
    (ann,) = await any_site.race("Ann", time_limit_s=60)
    await any_site.restart()
    any_site.clock.advance(60_000)
    await (await any_site.player()).api("/me")  # its commit follows the race's
    record = await ann.api(f"/races/{ann.state['room']['race']}")
    assert (record["phase"], record["standings"][0]["time_ms"]) == ("finished", 60_000)


async def test_a_countdown_goes_on_after_a_restart(any_site):
    (ann,) = await any_site.lobby("Ann", seats=1, countdown_s=10)
    await ann.send("ready")
    await ann.phase("countdown")
    await any_site.restart(outage_ms=HOUR)
    assert (await ann.enter(ann.room))["room"]["phase"] == "countdown"
    any_site.clock.advance(10_000)
    assert (await ann.phase("running"))["you"]["columns"]


async def test_a_lobby_comes_back_whole(any_site):
    host, ann, out = await any_site.lobby("Host", "Ann", "Out", undo="off", host_plays=False)
    await ann.ask("ready")
    await host.ask("kick", player=out.id)
    await host.ask("lock", locked=True)
    before = await ann.catch_up()
    await any_site.restart()
    await host.enter(host.room)
    assert await ann.enter(ann.room) == before
    assert await out.refusal("/join", {"invite": before["you"]["invite"]}) == (403, "kicked")


async def test_a_called_time_and_a_resignation_come_back(any_site):
    ann, _ = await any_site.race("Ann", "Bo")
    await ann.ask("resign")
    any_site.clock.advance(60_000)
    await ann.ask("call_time")
    await any_site.restart()
    await ann.enter(ann.room)
    assert (ann.state["room"]["limit_ms"], ann.standing()["status"]) == (120_000, "resigned")


async def test_an_idle_room_leaves_memory_and_comes_back_the_same(any_site):
    (ann,) = await any_site.race("Ann")
    await ann.play("deal")
    await ann.ask("resign")
    await ann.socket.close()
    before = await ann.api(f"/rooms/{ann.room}")
    # Behind the server's back, so that it shows only in a room that is read from the store again.
    await any_site.database.commit([statement("UPDATE players SET name = 'Anna'")])
    assert await ann.api(f"/rooms/{ann.room}") == before
    any_site.clock.advance(UNLOAD_AFTER_MS + 1000)
    for named in (*before["room"]["seats"], *before["standings"]):
        named["name"] = "Anna"
    assert await ann.api(f"/rooms/{ann.room}") == before


async def test_nothing_is_acked_or_shown_until_it_is_stored(site):
    ann, bo = await site.race("Ann", "Bo")
    await ann.catch_up()
    await bo.catch_up()
    with closing(sqlite3.connect(site.db, isolation_level=None)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        heard = len(ann.heard), len(bo.heard)
        await ann.send_action("deal", 1)
        await (await ann.socket.ping())  # so the action has been read
        site.send_progress()
        assert (await ann.close_code(), await bo.close_code()) == (1013, 1013)
        assert (len(ann.heard), len(bo.heard)) == heard
    assert (await ann.come_back())["you"]["seq"] == 0
    assert (await ann.play("deal"))["seq"] == 1


async def test_play_resumes_by_itself_when_postgresql_is_back(
    aiohttp_server, postgres, postgres_db
):
    site = await Site(aiohttp_server, postgres_db, ManualClock()).start()
    (ann,) = await site.race("Ann")
    await ann.play("deal")
    postgres.stop()
    try:
        await ann.send_action("deal", 2)
        assert await ann.close_code() == 1013
        assert await ann.refusal("/rooms", {}) == (503, "unavailable")
    finally:
        postgres.start()
    assert (await ann.come_back())["you"]["seq"] == 1
    assert (await ann.play("deal"))["standing"]["stock"] == 3


async def test_actions_come_back_whether_filed_or_still_in_the_journal(any_site):
    ann, bo = await any_site.race("Ann", "Bo")
    for _ in range(3):
        for _ in range(5):
            await ann.play("deal", "undo")
            any_site.clock.advance(FILE_AFTER_MS // 2)
        await bo.play("deal")
        await any_site.restart()
        for player in (ann, bo):
            acked = player.seq
            assert (await player.enter(player.room))["you"]["seq"] == acked
    assert (ann.standing()["undos"], bo.standing()["stock"]) == (15, 2)


async def test_the_journal_stays_short_and_a_finished_race_is_a_row_for_each_player(any_site):
    async def count(table):
        return len(await any_site.database.fetch(f"SELECT 1 FROM {table}"))

    (ann,) = await any_site.race("Ann")
    for _ in range(30):
        any_site.clock.advance(FILE_AFTER_MS)
        await ann.play("deal", "undo")
    assert await count("journal") < 10 < await count("timelines")
    await ann.ask("resign")
    assert await count("timelines") == 1
    record = await ann.api(f"/races/{ann.state['room']['race']}")
    assert [move for _, move in record["actions"][ann.id]] == ["deal", "undo"] * 30


async def test_a_running_races_record_has_every_acked_action(site):
    (ann,) = await site.race("Ann")
    await ann.play("deal", "deal")
    record = await ann.api(f"/races/{ann.state['room']['race']}")
    assert record["standings"][0]["moves"] == 2
