import asyncio

from spider_race.deals.pool import Pool
from spider_race.deals.worker import Worker
from spider_race.rooms.bots import HonestBots
from spider_race.strategy.grading import GRADES
from tests.support.client import eventually, gather_room
from tests.support.clocks import ManualClock
from tests.support.daily import HOUR, TODAY, TOMORROW
from tests.support.site import Site


async def empty_rooms(site, count):
    maker = await site.player()
    return [(await maker.api("/rooms", {}))["id"] for _ in range(count)]


async def proofs_of(site, rooms):
    return [(await site.stranger().api(f"/rooms/{room}"))["room"]["proof"] for room in rooms]


async def test_the_ready_get_a_deal_first_then_those_in_a_lobby_and_empty_rooms_last(site, gate):
    empty = await empty_rooms(site, 3)
    (idler,) = await gather_room(site.url, "Idler")
    pair = await gather_room(site.url, "Ann", "Bo")
    for player in pair:
        await player.ask("ready")
    gate.allow_one()
    await pair[0].phase("running")
    assert await proofs_of(site, [idler.room, *empty]) == ["preparing"] * 4
    gate.allow_one()
    await idler.proven()
    assert await proofs_of(site, empty) == ["preparing"] * 3


async def test_the_daily_comes_before_rooms_that_were_there_first(site, gate, monkeypatch):
    empty, take = await empty_rooms(site, 3), Pool.take

    def wait_for_any_grade(pool, wish, ask_again):
        """So that the one deal which is made would suit the rooms and the daily alike."""
        deal = take(pool, wish._replace(grades=GRADES), ask_again)
        if deal is None:
            gate.allow_one()
        return deal

    monkeypatch.setattr(Pool, "take", wait_for_any_grade)
    monkeypatch.setattr(HonestBots, "whole_line", lambda *_: asyncio.sleep(0, result=()))
    assert await (await site.player()).api("/daily/1/attempt", {})
    assert await proofs_of(site, empty) == ["preparing"] * 3


async def test_empty_rooms_leave_half_of_the_pool(aiohttp_server, sqlite_db, monkeypatch):
    site = await Site(aiohttp_server, sqlite_db, ManualClock(), pool_size=2).start()

    async def is_full():
        counts = [len(await site.database.fetch(f"SELECT 1 FROM {t}")) for t in ("pool", "dailies")]
        return counts == [6, 6]

    await eventually(is_full)
    monkeypatch.setattr(Worker, "_ask_worker", lambda *_: asyncio.Event().wait())
    assert await proofs_of(site, await empty_rooms(site, 3)) == ["proven", *["preparing"] * 2]
    assert await site.race("Ann", "Bo")


async def test_each_days_deals_are_there_before_it_begins_and_stay_secret(aiohttp_server, db):
    site = await Site(aiohttp_server, db, ManualClock(), pool_size=1).start()

    async def has_days(*days):
        rows = await site.database.fetch("SELECT day FROM dailies ORDER BY day")
        return [row["day"] for row in rows] == sorted(days * 3)

    await eventually(lambda: has_days(TODAY, TOMORROW))
    refusal = await (await site.player()).refusal("/daily/1/practice", {"date": TOMORROW})
    assert refusal == (400, "future_date")
    await site.restart(outage_ms=13 * HOUR)
    await eventually(lambda: has_days(TODAY, TOMORROW, "2030-06-17"))
