"""What a release has stored opens, whole, in every later one."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from spider_race.audit.checks import check
from spider_race.audit.record import record_in
from tests.support.clocks import ManualClock
from tests.support.daily import HOUR
from tests.support.process import outcome_of
from tests.support.samples import FORMATS, SAMPLES, assert_answers, assert_whole, restore_sample
from tests.support.site import Site


@pytest.fixture(params=FORMATS)
async def opened(request, aiohttp_server, db):
    expected = await restore_sample(request.param, db)
    site = await Site(aiohttp_server, db, ManualClock()).start()
    return site, await assert_whole(site.url, expected)


async def test_every_race_that_was_under_way_is_played_to_its_end(opened):
    site, racers = opened
    for racer in racers.values():
        assert (await racer.play("undo"))["standing"]["stock"] == 5
        assert await racer.ask("resign") is None
    for racer in racers.values():
        record = await racer.api(f"/races/{racer.state['room']['race']}")
        assert [move for _, move in record["actions"][racer.id]] == ["deal", "deal", "undo", "undo"]
        assert list(check(record_in(json.dumps(record).encode())))
    rated = [await racers[name].api(f"/players/{racers[name].id}") for name in racers]
    assert {page["name"] for page in rated if page["ratings"]} == {"match", "match rival"}
    day = racers["daily"].state["room"]["date"]
    assert (await site.stranger().api(f"/daily/1?date={day}"))["entrants"] == 2


async def test_a_pace_bot_runs_to_the_end_of_its_stored_race(aiohttp_server, db):
    expected = await restore_sample(8, db)
    site = await Site(aiohttp_server, db, ManualClock()).start()
    racer = (await assert_whole(site.url, expected))["race"]
    await racer.ask("resign")
    assert [(each.get("bot"), each["place"]) for each in racer.state["standings"]] == [
        (None, 2),
        ("slow", 1),
    ]
    await racer.ask("rematch")
    assert racer.state["standings"][-1]["bot"] == "novice"


async def test_a_daily_that_was_under_way_keeps_its_day_sealed(opened):
    _, racers = opened
    racer = racers["daily"]
    day = {"date": racer.state["room"]["date"]}
    assert await racer.refusal("/daily/1/practice", day) == (409, "sealed")
    await racer.ask("resign")
    assert await racer.api("/daily/1/practice", day)


async def test_races_go_on_without_their_players_and_practice_waits(aiohttp_server, db):
    under_way = (await restore_sample(1, db))["under_way"]
    site = await Site(aiohttp_server, db, ManualClock()).start()
    site.clock.advance(3 * HOUR)
    rooms = {
        name: await site.stranger().api(f"/rooms/{it['room']}") for name, it in under_way.items()
    }
    running = {name for name, shown in rooms.items() if shown["room"]["phase"] == "running"}
    assert running == {"practice", "paused practice"}


async def test_a_backup_of_format_1_opens_on_each_store(aiohttp_server, db, tmp_path):
    expected = json.loads((SAMPLES / "format-1.json").read_text("utf-8"))
    sample = shutil.copy(SAMPLES / "format-1.db", tmp_path / "spider-race.db")
    if db != str(sample):
        assert (await outcome_of("copy", sample, db))[0] == 0
    racer = (await Site(aiohttp_server, db, ManualClock()).start()).stranger()
    await assert_answers(racer, expected)
    under_way = expected["under_way"]
    racer.token = under_way["token"]
    you = (await racer.enter(under_way["room"]))["you"]
    assert (you["seq"], you["columns"]) == (under_way["seq"], under_way["columns"])
    assert await racer.play("undo")


@pytest.mark.parametrize(("listed", "rule"), [("false", "cards"), ("true", "standings")])
async def test_a_room_keeps_what_its_spectators_see(aiohttp_server, sqlite_db, listed, rule):
    room = (await restore_sample(8, sqlite_db))["under_way"]["race"]["room"]
    with closing(sqlite3.connect(sqlite_db, isolation_level=None)) as database:
        sql = """UPDATE races SET options = replace(options, '"listed":false', ?)"""
        database.execute(sql, [f'"listed":{listed}'])
    site = await Site(aiohttp_server, sqlite_db, ManualClock()).start()
    state = await site.stranger().enter(room)
    assert (state["room"]["options"]["watch"], "boards" in state) == (rule, rule == "cards")
