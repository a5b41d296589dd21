"""A result that is held or struck, or whose player is banned, counts nowhere."""

import pytest

from tests.support.clocks import ManualClock
from tests.support.clubs import make_club, play_daily
from tests.support.console import jobs_done, operator_of
from tests.support.daily import HOUR, begin_daily
from tests.support.matches import matched_race
from tests.support.outcomes import (
    csv_at,
    fields_of,
    finish,
    finish_cup,
    give_up,
    open_challenge,
    page_of,
    preview_at,
    race_id,
    rule,
)
from tests.support.site import Site
from tests.support.tournaments import make_cup, play_to, race_of, verified_record

for_each_cause = pytest.mark.parametrize("why", ["held", "struck", "banned"])
held_or_struck = pytest.mark.parametrize("why", ["held", "struck"])
struck_or_banned = pytest.mark.parametrize("why", ["struck", "banned"])


@pytest.fixture
async def site(aiohttp_server, sqlite_db, why):
    """With the checks on, a win at a test's speed among strangers is held."""
    return await Site(aiohttp_server, sqlite_db, ManualClock(), fair_play=why == "held").start()


async def rule_out(site, why, player):
    if why == "struck":
        await rule(site, "strike", player, race_id(player))
    elif why == "banned":
        await rule(site, "ban", player)
    await jobs_done(site)


async def win_daily(site, player):
    await begin_daily(player)
    await play_to(site, player)
    return player


async def match_won_by_a_cheat(site, why):
    cheat, bo = await site.player("Cheat"), await site.player("Bo")
    await matched_race(site, cheat, bo)
    await rule_out(site, why, cheat)
    return cheat, bo


@for_each_cause
async def test_a_record_and_its_room_say_why_and_keep_the_place(site, why):
    cheat, bo = await match_won_by_a_cheat(site, why)
    for shown in (await verified_record(bo), await bo.api(f"/rooms/{bo.room}")):
        by_player = {each["player"]: each for each in shown["standings"]}
        assert (by_player[cheat.id].get("why_not"), by_player[cheat.id]["place"]) == (why, 1)
        assert "why_not" not in by_player[bo.id]


@for_each_cause
async def test_the_file_of_results_says_why_in_its_last_column(site, why):
    _, bo = await match_won_by_a_cheat(site, why)
    rows = await csv_at(bo, f"{race_of(bo)}/results.csv")
    assert list(rows[0])[-1] == "why_not"
    assert fields_of(rows, "name", "why_not") == [("Cheat", why), ("Bo", "")]


@for_each_cause
async def test_a_preview_leaves_the_result_out(site, why):
    _, bo = await match_won_by_a_cheat(site, why)
    for path in (race_of(bo), f"{race_of(bo)}/challenge"):
        preview = await preview_at(site, path)
        assert "Bo" in preview
        assert "Cheat" not in preview


@for_each_cause
async def test_it_is_in_no_total_and_makes_no_rival(site, why):
    cheat, bo = await match_won_by_a_cheat(site, why)
    page = await page_of(cheat)
    assert (page["totals"], page["races"], page["rivals"]) == ([], [], [])
    assert (await page_of(bo))["rivals"] == []


@for_each_cause
async def test_nobody_loses_rating_to_it(site, why):
    _, bo = await match_won_by_a_cheat(site, why)
    assert (await page_of(bo))["ratings"]["1"] == 1500


@for_each_cause
async def test_it_is_on_no_board_of_the_daily_or_of_a_club(site, why):
    club = await make_club(site, "Bo", "Cheat")
    bo, cheat = club.members
    await play_daily(site, bo)
    await rule_out(site, why, await win_daily(site, cheat))
    for path in ("/daily/1", f"{club.path}/daily/1"):
        assert fields_of((await bo.api(path))["leaderboard"], "place", "name") == [(1, "Bo")]
        assert fields_of(await csv_at(bo, f"{path}/leaderboard.csv"), "name") == ["Bo"]
    assert [row for row in await club.season() if row[2]] == [(1, "Bo", 1)]
    assert "Cheat" not in await preview_at(site, "/daily")


@held_or_struck
async def test_its_owner_is_told_why_on_the_daily(site, why):
    await rule_out(site, why, cheat := await win_daily(site, await site.player()))
    you = (await cheat.api("/daily/1"))["you"]
    assert you
    assert (you["why_not"], you["place"]) == (why, None)
    assert you["held"] == {"held": "too_fast", "struck": None}[why]


@held_or_struck
async def test_its_owner_finds_it_among_their_holds(site, why):
    await rule_out(site, why, cheat := await win_daily(site, await site.player()))
    holds = (await cheat.api("/me/holds"))["holds"]
    reason = {"held": "too_fast", "struck": None}[why]
    assert fields_of(holds, "race", "why_not", "reason") == [(race_id(cheat), why, reason)]


@held_or_struck
async def test_a_club_tells_it_from_a_daily_under_way_or_not_begun(site, why):
    club = await make_club(site, "Placed", "Cheat", "Playing", "Idle")
    placed, cheat, playing, idle = club.members
    await play_daily(site, placed)
    await rule_out(site, why, await win_daily(site, cheat))
    await begin_daily(playing)
    page = await club.page()
    assert dict(fields_of(page["unplaced"], "player", "state")) == {
        cheat.id: why,
        playing.id: "playing",
        idle.id: "yet_to_play",
    }
    assert "yet_to_play" not in page


@pytest.mark.parametrize("why", ["held"])
async def test_a_result_that_counts_again_has_no_why_not(site, why):
    ann = await win_daily(site, await site.player())
    await rule(site, "release", ann, race_id(ann))
    you = (await ann.api("/daily/1"))["you"]
    assert (you.get("why_not"), you["place"]) == (None, 1)
    assert "why_not" not in (await ann.catch_up())["standings"][0]


@held_or_struck
async def test_a_struck_result_cannot_be_released(site, why):
    cheat = await win_daily(site, await site.player())
    await rule_out(site, "struck", cheat)
    release = {"kind": "release", "player": cheat.id, "detail": race_id(cheat)}
    status, answer = await (await operator_of(site)).request("/admin/commands", release)
    assert status != 200
    assert answer["error"]["reason"] == "result_is_struck"


@pytest.mark.parametrize("why", ["held"])
async def test_a_ban_is_named_before_a_strike_and_a_strike_before_a_hold(site, why):
    cheat, bo = await match_won_by_a_cheat(site, why)

    async def why_not():
        standings = (await bo.api(race_of(bo)))["standings"]
        return next(each.get("why_not") for each in standings if each["player"] == cheat.id)

    for cause in ("struck", "banned"):
        await rule_out(site, cause, cheat)
        assert await why_not() == cause
    await rule(site, "unban", cheat)
    assert await why_not() == "struck"


@struck_or_banned
async def test_a_rooms_series_gives_no_points_for_it(site, why):
    cheat, bo, cy = await site.race("Cheat", "Bo", "Cy")
    await finish(site, cheat, bo, cy)
    await rule_out(site, why, cheat)
    seats = (await bo.catch_up())["room"]["seats"]
    assert {seat["name"]: seat["points"] for seat in seats if seat["points"]} == {"Bo": 1}
    rows = await csv_at(bo, f"/rooms/{bo.room}/series.csv")
    assert {row["name"]: row["points"] for row in rows if row["points"] != "0"} == {"Bo": "1"}


@struck_or_banned
async def test_it_earns_nothing_in_a_tournament(site, why):
    cup = await make_cup(site.url, "Cheat", "Bo", "Cy", rounds=1)
    await finish_cup(site, cup, *cup.entrants)
    await rule_out(site, why, cup.entrants[0])
    points = {"struck": {"Bo": 2, "Cy": 0, "Cheat": 0}, "banned": {"Bo": 1, "Cy": 0}}
    assert await cup.points() == points[why]


@struck_or_banned
async def test_it_is_no_answer_to_a_challenge(site, why):
    (ann,), cheat = await site.race("Ann"), await site.player("Cheat")
    await finish(site, ann)
    await ann.api(f"{race_of(ann)}/challenge", {})
    await open_challenge(cheat, race_of(ann), **{"from": ann.id})
    await give_up(site, cheat)
    assert len((await ann.api("/me/answers"))["answers"]) == 1
    await rule_out(site, why, cheat)
    assert (await ann.api("/me/answers"))["answers"] == []
    assert (await ann.api(f"{race_of(ann)}/challenges"))["challenges"] == []


@pytest.mark.parametrize("why", ["banned"])
async def test_a_banned_players_page_shows_no_record_until_the_lift(site, why):
    cup = await make_cup(site.url, "Cheat", "Bo", rounds=1)
    cheat, bo = cup.entrants
    await finish_cup(site, cup, cheat, bo)
    await matched_race(site, cheat, bo)
    await play_daily(site, cheat)
    site.clock.advance(HOUR)
    await jobs_done(site)
    before = await page_of(cheat)
    await rule_out(site, why, cheat)
    page = await page_of(cheat)
    parts = "ratings", "totals", "races", "rivals", "charts", "streak"
    assert [part for part in parts if page[part] or not before[part]] == []
    assert page["banned"] is True
    assert (await bo.api(f"/players/{cheat.id}/dailies"))["dailies"] == []
    assert (await bo.api(f"/players/{cheat.id}/tournaments"))["places"] == []
    await rule(site, "unban", cheat)
    assert await page_of(cheat) == before


@struck_or_banned
async def test_its_ghost_is_marked_in_challenges_that_are_open_or_over(site, why):
    ann, bo = await site.race("Ann", "Bo")
    await finish(site, ann, bo)
    early, late = await site.player("Early"), await site.player("Late")
    for challenger in (early, late):
        await open_challenge(challenger, race_of(ann))
    over = await give_up(site, early)
    await rule_out(site, why, ann)

    def marked(rows):
        return {row["name"]: row["why_not"] for row in rows if row.get("why_not")}

    assert marked((await late.catch_up())["standings"]) == {"Ann": why}
    for race in (over, await give_up(site, late)):
        assert marked((await bo.api(race))["standings"]) == {"Ann": why}
        assert marked(await csv_at(bo, f"{race}/results.csv")) == {"Ann": why}
        assert "Ann" not in await preview_at(site, race)
