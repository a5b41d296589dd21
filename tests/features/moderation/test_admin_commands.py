import pytest

from spider_race.features.moderation.queries import AdminCommand
from spider_race.store.jobs import add_job
from tests.support.console import admin
from tests.support.daily import begin_daily
from tests.support.matches import matched_race


async def test_the_operator_renames_a_player_in_a_live_room(any_site):
    ann, bo = await any_site.lobby("Rude", "Bo")
    assert await admin(any_site, "rename", f"{any_site.url}/p/{ann.id}", "Polite") == "Done."
    await bo.catch_up()
    assert bo.standing(ann)["name"] == "Polite"
    assert await ann.refusal("/me", {"name": "Rude"}) == (403, "fixed_name")


async def test_a_banned_player_is_unseated_and_refused_until_it_is_lifted(any_site):
    ann, bo = await any_site.race("Ann", "Bo")
    assert await admin(any_site, "ban", ann.id) == "Done."
    assert await ann.close_code() == 4005
    assert await ann.refusal("/rooms", {}) == (403, "banned")
    await admin(any_site, "ban", ann.id, "--lift")
    assert await ann.api("/rooms", {})
    assert (await bo.catch_up())["room"]["host"] == bo.id


async def test_a_struck_result_stays_off_the_leaderboard_and_the_page(any_site):
    ann = await any_site.player()
    await begin_daily(ann)
    await ann.ask("resign")
    assert await admin(any_site, "strike", ann.state["room"]["race"], ann.id) == "Done."
    await admin(any_site, "ban", ann.id)  # which stores the attempt's room once more
    stranger = any_site.stranger()
    assert (await stranger.api("/daily/1"))["leaderboard"] == []
    assert (await stranger.api(f"/players/{ann.id}"))["races"] == []


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (["ban", "nobody"], "no such player"),
        (["rename", "{}", " "], "visible"),
        (["strike", "x", "{}"], "no result"),
    ],
)
async def test_a_bad_command_is_refused_at_once(site, command, cause):
    player = await site.player()
    assert cause in await admin(site, *[part.format(player.id) for part in command])


async def test_a_command_that_cannot_be_carried_out_holds_up_nobody_elses(site, faults):
    ann, bo = await site.player(), await site.player()
    await site.database.commit([add_job(AdminCommand("promote", ann.id, ""))])
    assert await admin(site, "rename", bo.id, "Polite") == "Done."
    assert set(faults.take()) == {"Background work failed: admin command."}


async def test_a_struck_result_runs_as_no_ghost_and_stays_in_its_owners_data(any_site):
    cheat, bo, cy = [await any_site.player(name) for name in ("Cheat", "Bo", "Cy")]
    await matched_race(any_site, cheat, bo)
    race = bo.state["room"]["race"]
    assert (await cy.api("/match", {"suits": 1}))["ghost"] == race
    await admin(any_site, "strike", race, cheat.id)
    assert (await cy.api("/match", {"suits": 1}))["ghost"] is None
    await cy.enter((await cy.api(f"/races/{race}/ghost", {}))["room"])
    assert [standing["name"] for standing in cy.state["standings"]] == ["Cy", "Bo"]
    (result,) = (await cheat.api("/me/data"))["races"]
    assert (result["race"], result["struck"], len(result["actions"])) == (race, True, cheat.seq)
    await admin(any_site, "strike", race, bo.id)
    assert await cy.refusal(f"/races/{race}/ghost", {}) == (403, "no_ghosts")
