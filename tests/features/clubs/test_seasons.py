"""The daily among members, and what a month adds up to. The clock starts on 15 June."""

import json

import aiohttp

from spider_race.audit.checks import check
from spider_race.audit.record import record_in
from tests.support.client import spectator_of
from tests.support.clubs import make_club, play_daily
from tests.support.console import operator_of
from tests.support.daily import HOUR, TODAY, begin_daily
from tests.support.tournaments import play_to

DAY = 24 * HOUR


async def test_a_day_gives_a_point_for_playing_and_one_for_each_member_behind(any_site):
    site = any_site
    club = await make_club(site, "Ann", "Bo", "=Cy", "Di")
    ann, bo, cy, _ = club.members
    await play_daily(site, await site.player("Stranger"), 9)
    for player, turned in ((bo, 0), (cy, 0), (ann, 4)):
        await play_daily(site, player, turned)
    daily = await bo.api(f"{club.path}/daily/1")
    assert [row["place"] for row in daily["leaderboard"]] == [1, 2, 2]
    assert [each["name"] for each in (await club.page())["unplaced"]] == ["Di"]
    assert await club.season() == [(1, "Ann", 3), (2, "Bo", 1), (2, "=Cy", 1), (4, "Di", 0)]

    site.clock.wall_at_start += DAY
    await play_daily(site, ann)
    await begin_daily(bo)
    assert (await club.season())[:2] == [(1, "Ann", 4), (2, "Bo", 1)]
    await play_to(site, bo, hidden=40)
    await bo.ask("resign")
    assert (await club.season())[:2] == [(1, "Ann", 4), (2, "Bo", 3)]
    assert await bo.api(f"{club.path}/daily/1?date={TODAY}") == daily
    address = f"{site.url}/api/v1{club.path}/season/1/table.csv"
    async with aiohttp.request("GET", address, headers=bo.headers) as response:
        assert (await response.text()).splitlines()[3] == """3,"'=Cy",1"""
    for month in ("2030-07", "2030-13", "June", "0000-01"):
        assert await bo.refusal(f"{club.path}/season/1?month={month}") == (400, "bad_month")
    assert await club.season("2029-1") == []


async def test_who_joins_brings_the_months_dailies_and_who_leaves_takes_them(any_site):
    club, bo = await make_club(any_site, "Ann"), await any_site.player("Bo")
    await play_daily(any_site, bo, 3)
    await play_daily(any_site, club.members[0])
    any_site.clock.wall_at_start += DAY
    assert await club.season() == [(1, "Ann", 1)]
    await club.join(bo)
    assert await club.season() == [(1, "Bo", 2), (2, "Ann", 1)]
    await bo.api(f"{club.path}/leave", {})
    assert await club.season() == [(1, "Ann", 1)]


async def test_a_finished_season_changes_only_by_a_verdict(any_site):
    site = any_site
    club, late = await make_club(site, "Ann", "Bo", "Cy"), await site.player("Late")
    ann, bo, cy = club.members
    for player, turned in ((late, 12), (cy, 8), (bo, 4), (ann, 0)):
        await play_daily(site, player, turned)
    june = await club.season()
    assert june == [(1, "Cy", 3), (2, "Bo", 2), (3, "Ann", 1)]
    operator = await operator_of(site)
    await operator.command("ban", cy)

    site.clock.wall_at_start += 16 * DAY
    operator = await operator_of(site)
    await club.join(late)
    await bo.api(f"{club.path}/leave", {})

    async def champions():
        return [(each["month"], each["name"]) for each in (await club.page())["champions"]]

    assert await club.season("2030-06") == [(1, "Bo", 2), (2, "Ann", 1)]
    assert await champions() == [("2030-06", "Bo")]
    await operator.command("unban", cy)
    await operator.command("strike", bo, bo.state["room"]["race"])
    await site.restart()
    assert await club.season("2030-06") == [(1, "Cy", 2), (2, "Ann", 1)]
    assert await champions() == [("2030-06", "Cy")]
    assert {points for _, _, points in await club.season()} == {0}
    await cy.api("/me/delete", {})
    assert await champions() == [("2030-06", "Anonymous")]


async def test_an_attempt_that_ends_after_the_month_counts_for_it(site):
    club = await make_club(site, "Ann")
    site.clock.wall_at_start += 15 * DAY + 11 * HOUR
    await begin_daily(ann := club.members[0])
    site.clock.advance(HOUR + HOUR // 2)
    assert (await club.season("2030-06"), (await club.page())["champions"]) == ([], [])
    await ann.ask("resign")
    site.clock.advance(DAY)
    assert await club.season("2030-06") == [(1, "Ann", 1)]


async def test_three_clubmates_are_ghosts_whom_nobody_else_sees(any_site):
    site = any_site
    club = await make_club(site, "Ann", "Best", "Second", "Middle", "Last")
    ann, *mates = club.members
    for mate, turned in zip(mates, (12, 8, 4, 0), strict=True):
        await begin_daily(mate)
        site.clock.advance(1000)
        if turned:
            await play_to(site, mate, hidden=44 - turned)
        await mate.ask("resign")
    await begin_daily(ann)
    await site.restart()
    await ann.enter(ann.room)
    fan, race = await spectator_of(ann), f"/races/{ann.state['room']['race']}"
    site.clock.advance(5000)
    seen = [await fan.api(race), await fan.api(f"/rooms/{ann.room}")]
    await ann.ask("resign")
    await fan.catch_up()
    site.clock.advance(DAY)
    record = await fan.api(race)

    assert [each["name"] for each in ann.state["standings"]] == ["Ann", "Best", "Middle", "Last"]
    assert [(each["name"], each["place"]) for each in record["standings"]] == [("Ann", 1)]
    assert list(check(record_in(json.dumps(record).encode())))
    told = json.dumps([seen, fan.heard, record])
    telling = "Best", "Middle", "clubmate", *(mate.id for mate in mates)
    assert [word for word in telling if word in told] == []
    (own,) = (await ann.api(f"/me/clubs?date={TODAY}"))["clubs"]
    assert (own["place"], own["played"]) == (4, 5)
