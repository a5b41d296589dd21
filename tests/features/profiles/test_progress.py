from spider_race.features.profiles import tallies
from tests.support.client import eventually
from tests.support.console import operator_of
from tests.support.daily import HOUR, begin_daily, solution_of_daily
from tests.support.matches import matched_race
from tests.support.tournaments import play_to

WEEK = 7 * 24 * HOUR


async def practises(site, player, seconds, *, wins=True):
    await player.enter((await player.api("/practice", {"suits": 1}))["room"])
    await player.phase("running")
    site.clock.advance(1000 * seconds)
    if wins:
        await play_to(site, player)
    else:
        await player.ask("resign")
    return player.state["room"]["race"]


async def test_figures_and_weeks_are_the_same_stored_or_not_and_follow_a_strike(
    any_site, monkeypatch
):
    monkeypatch.setattr(tallies, "_RACES_AT_ONCE", 2)
    site, ann = any_site, await any_site.player("Ann")
    for seconds in (50, 30, 40):
        await practises(site, ann, seconds)
    await ann.api(f"/players/{ann.id}")
    site.clock.advance(WEEK)
    await practises(site, ann, 5, wins=False)
    best = await practises(site, ann, 20)

    async def figures():
        page = await site.stranger().api(f"/players/{ann.id}")
        (totals,) = page["totals"]
        weeks = [value for _, value in page["charts"]["1"]["time_ms"]]
        return [totals[key] for key in ("races", "wins", "best_ms", "median_ms")], weeks

    assert await figures() == ([5, 4, 20_000, 35_000], [40_000, 20_000])
    site.clock.advance(HOUR)
    for _ in range(2):
        assert await figures() == ([5, 4, 20_000, 35_000], [40_000, 20_000])
    own = (await ann.api("/me/best/1"))["best"]
    assert (own["race"], own["before_ms"], own["milestones"][-1][:2]) == (best, 30_000, [20_000, 8])
    assert (await ann.api("/me/best/2"))["best"] is None
    await (await operator_of(site)).command("strike", ann, best)
    assert await figures() == ([4, 3, 30_000, 40_000], [40_000])


async def test_games_count_that_were_played_after_the_clock_was_set_back(any_site):
    site, ann = any_site, await any_site.player("Ann")

    async def races_and_best():
        (totals,) = (await ann.api(f"/players/{ann.id}"))["totals"]
        return totals["races"], totals["best_ms"]

    await practises(site, ann, 50)
    site.clock.advance(HOUR // 2)
    assert await races_and_best() == (1, 50_000)
    site.clock.wall_at_start -= HOUR
    await practises(site, ann, 20)
    assert await races_and_best() == (2, 20_000)
    site.clock.advance(2 * HOUR)
    assert await races_and_best() == (2, 20_000)


async def test_a_page_has_the_most_met_rivals_and_ratings_and_accuracy_by_week(any_site):
    site = any_site
    ann, bo, cy = [await site.player(name) for name in ("Ann", "Bo", "Cy")]
    for winner, loser in ((ann, cy), (ann, bo), (bo, ann)):
        await matched_race(site, winner, loser)
        site.clock.wall_at_start += WEEK

    async def is_reviewed():
        return (await ann.api(f"/races/{ann.state['room']['race']}/review", {}))["done"]

    await eventually(is_reviewed)
    page = await ann.api(f"/players/{ann.id}")
    rivals = [(each["name"], each["ahead"], each["behind"]) for each in page["rivals"]]
    assert rivals == [("Bo", 1, 1), ("Cy", 1, 0)]
    charts = page["charts"]["1"]
    assert [value for _, value in charts["rating"]] == page["rating_history"]["1"][1:]
    assert [week for week, _ in charts["accuracy"]] == [charts["rating"][-1][0]]
    await (await operator_of(site)).command("ban", bo)
    page = await ann.api(f"/players/{ann.id}")
    assert [each["name"] for each in page["rivals"]] == ["Cy"]
    assert page["charts"]["1"]["rating"][-1][1] == page["ratings"]["1"]
    await (await operator_of(site)).command("strike", ann, ann.state["room"]["race"])
    assert (await ann.api(f"/players/{ann.id}"))["charts"]["1"]["accuracy"] == []


async def test_the_dailys_board_can_show_only_clean_wins_and_a_calendar_has_them(any_site):
    site = any_site
    players = {name: await site.player(name) for name in ("Clean", "Hinted", "Undid", "Lost")}
    for name, detour in (("Hinted", ["hint"]), ("Undid", ["deal", "undo"]), ("Clean", [])):
        await begin_daily(players[name])
        await players[name].play(*detour, *await solution_of_daily(site))
    await begin_daily(players["Lost"])
    await players["Lost"].ask("resign")
    page = await players["Hinted"].api("/daily/1?clean=true")
    assert ([row["name"] for row in page["leaderboard"]], page["entrants"]) == (["Clean"], 1)
    for name, marks in (
        ("Clean", (True, True)),
        ("Undid", (True, False)),
        ("Lost", (False, False)),
    ):
        (day,) = (await site.stranger().api(f"/players/{players[name].id}/dailies"))["dailies"]
        assert (day["is_won"], day["is_clean"]) == marks
