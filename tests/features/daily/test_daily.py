import asyncio

import pytest

from spider_race.engine.deck import commitment_of
from spider_race.features.daily import routes as daily_routes
from spider_race.features.daily.days import day_number, streaks
from spider_race.runtime.clock import DAY_MS
from tests.support.daily import HOUR, MINUTE, TODAY, TOMORROW, begin_daily, solution_of_daily


async def test_everybody_gets_the_same_deal_also_after_a_restart(any_site):
    ann, bo, cy = [await any_site.player(name) for name in ("Ann", "Bo", "Cy")]
    await asyncio.gather(begin_daily(ann), begin_daily(bo))
    await any_site.restart()
    await begin_daily(cy)
    assert ann.columns == bo.columns == cy.columns
    assert len({player.state["room"]["commitment"] for player in (ann, bo, cy)}) == 1
    assert (cy.state["room"]["host"], cy.state["room"]["limit_ms"]) == (None, 2 * HOUR)


async def test_there_is_one_attempt_however_often_it_is_asked_for(any_site):
    ann = await any_site.player()
    answers = await asyncio.gather(*[ann.api("/daily/1/attempt", {}) for _ in range(3)])
    await begin_daily(ann)
    await ann.ask("resign")
    assert answers == [{"room": ann.room, "date": TODAY}] * 3
    assert await ann.api("/daily/1/attempt", {}) == answers[0]
    assert (await ann.ask("rematch"), await ann.ask("leave")) == ("no_rematch", "only_seat")
    assert await ann.ask("options", options={"seed": "mine"}) == "host_only"


async def test_the_clock_starts_with_the_cards_and_an_attempt_expires_unbegun(site):
    ann, bo = await site.player(), await site.player()
    for player in (ann, bo):
        await player.enter((await player.api("/daily/1/attempt", {}))["room"])
    site.clock.advance(MINUTE)
    await ann.ask("ready")
    assert (ann.state["clock_ms"], bo.columns) == (0, None)
    site.clock.wall_at_start += 12 * HOUR
    for kind in ("ready", "rematch", "start"):
        assert await bo.ask(kind) == "daily_expired"
    assert (await bo.api("/daily/1/attempt", {}))["date"] == TOMORROW


async def test_an_attempt_across_midnight_counts_for_its_day_and_keeps_that_day_sealed(any_site):
    any_site.clock.wall_at_start += 12 * HOUR - 2 * MINUTE
    early, late = await any_site.player("Early"), await any_site.player("Late")
    await begin_daily(early)
    await early.ask("resign")
    await begin_daily(late)
    race, line = f"/races/{early.state['room']['race']}", await solution_of_daily(any_site)
    any_site.clock.advance(7 * MINUTE)
    assert "seed" not in await early.api(race)
    assert await early.refusal("/daily/1/practice", {"date": TODAY}) == (409, "sealed")

    await late.play(*line)
    board = await early.api(f"/daily/1?date={TODAY}")
    results = [(s["name"], s["place"], s["time_ms"]) for s in board["leaderboard"]]
    assert results == [("Late", 1, 7 * MINUTE), ("Early", 2, 0)]
    assert (await early.api("/daily/1"))["leaderboard"] == []
    assert commitment_of((await early.api(race))["seed"], 1) == late.state["room"]["commitment"]
    await early.enter((await early.api("/daily/1/practice", {"date": TODAY}))["room"])
    assert early.state["room"]["commitment"] == late.state["room"]["commitment"]


async def test_a_day_whose_deal_was_shown_takes_no_attempt_when_the_clock_goes_back(any_site):
    any_site.clock.wall_at_start += 12 * HOUR - 10 * MINUTE
    ann, bo = await any_site.player("Ann"), await any_site.player("Bo")
    await begin_daily(ann)
    await ann.ask("resign")
    any_site.clock.advance(20 * MINUTE)
    assert "seed" in await ann.api(f"/races/{ann.state['room']['race']}")
    any_site.clock.wall_at_start -= HOUR
    assert await bo.refusal("/daily/1/attempt", {}) == (403, "daily_expired")
    assert (await ann.api("/daily/1/attempt", {}))["room"] == ann.room


async def test_the_leaderboards_are_paged_share_ties_and_always_have_ones_own_row(
    any_site, monkeypatch
):
    monkeypatch.setattr(daily_routes, "PAGE_SIZE", 2)
    players = [await any_site.player(name) for name in ("Fast", "Tidy", "Idle 1", "Idle 2")]
    for player in players:
        await begin_daily(player)
    line = await solution_of_daily(any_site)
    await players[0].play("deal", "undo", *line)
    any_site.clock.advance(1000)
    await players[1].play(*line)
    for player in players[2:]:
        await player.ask("resign")

    async def page(query):
        board = await players[1].api(f"/daily/1?{query}")
        rows = [(s["name"].split()[0], s["place"]) for s in board["leaderboard"]]
        return rows, board["you"]["place"], board["you"]["percentile"], board["pages"]

    assert await page("") == ([("Fast", 1), ("Tidy", 2)], 2, 66, 2)
    assert await page("page=2") == ([("Idle", 3), ("Idle", 3)], 2, 66, 2)
    assert await page("by=score") == ([("Tidy", 1), ("Fast", 2)], 1, 100, 2)


@pytest.mark.parametrize(
    ("path", "reason"),
    [
        ("1?date=yesterday", "bad_date"),
        ("1?date=2030-02-30", "bad_date"),
        ("1?date=15.06.2030", "bad_date"),
        (f"1?date={TOMORROW}", "future_date"),
        ("1?page=0", "bad_request"),
        ("1?by=luck", "bad_request"),
        ("3", "bad_request"),
    ],
)
async def test_a_bad_or_future_date_is_refused_clearly(site, path, reason):
    assert await site.stranger().refusal(f"/daily/{path}") == (400, reason)


async def test_a_past_day_can_be_practised_and_that_ranks_nobody(site):
    ann = await site.player()
    await ann.enter((await ann.api("/daily/1/practice", {"date": " 2030-6-1 "}))["room"])
    await ann.ask("resign")
    assert (await ann.api("/daily/1?date=2030-06-01"))["leaderboard"] == []
    assert await ann.refusal("/daily/1/practice", {"date": "2020-01-01"}) == (404, "no_such_daily")


async def test_the_streak_counts_dailies_played_won_or_not(site):
    ann = await site.player()
    for _ in range(3):
        await begin_daily(ann)
        await ann.ask("resign")
        site.clock.wall_at_start += DAY_MS
    await ann.api("/daily/1/attempt", {})
    assert (await ann.api("/daily"))["streak"] == 3
    site.clock.wall_at_start += DAY_MS
    overview = await ann.api("/daily")
    assert (overview["streak"], overview["best_streak"]) == (0, 3)


def test_a_streak_runs_across_months_and_counts_a_day_once():
    days = map(day_number, ["2030-02-28", "2030-03-01", "2030-03-01"])
    assert streaks(days, day_number("2030-03-01")) == (2, 2)
