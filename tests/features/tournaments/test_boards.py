"""Who sees whose cards. tests/web/test_no_secret.py walks every route besides."""

import pytest

from tests.support.tournaments import make_cup, race_of, verified_record


@pytest.mark.parametrize("form", ["rounds", "sprint"])
async def test_a_host_who_is_no_entrant_sees_boards_and_then_cannot_join(any_site, form):
    cup = await make_cup(any_site.url, "Ann", "Bo", format=form)
    await cup.start()
    ann, host = cup.entrants[0], cup.host
    await ann.play("deal")
    assert (await cup.view())["access"]["cannot_join"] is None
    assert (await host.enter(ann.room))["boards"][ann.id] == ann.columns
    await any_site.restart()
    assert await cup.refusal("join") == "host_has_looked"
    shown = {each["row"]["name"]: each["columns"] for each in (await cup.post("boards"))["boards"]}
    assert shown["Ann"] == ann.columns


async def test_asking_for_the_leaders_boards_counts_as_looking_only_during_play(site):
    cup = await make_cup(site.url, "Ann", "Bo")
    assert await cup.post("boards") == {"boards": []}
    await cup.start()
    assert not (await cup.view())["host_has_looked"]
    assert len((await cup.post("boards"))["boards"]) == 2
    assert await cup.refusal("join") == "host_has_looked"


async def test_a_host_who_has_joined_sees_no_board_until_they_leave(site):
    cup = await make_cup(site.url, "Ann", "Bo")
    await cup.start()
    for action, sees in (("join", False), ("leave", True)):
        await cup.post(action)
        assert sees == ("boards" in await cup.host.enter(cup.entrants[0].room))


async def test_a_sprints_deal_stays_sealed_while_nobody_is_playing(any_site):
    cup = await make_cup(any_site.url, "Ann", format="sprint")
    await cup.start()
    (ann,) = cup.entrants
    await ann.ask("resign")
    await any_site.restart()
    await cup.reaches("running")
    assert "cards" not in await ann.api(race_of(ann))
    assert (await ann.api(f"/players/{ann.id}"))["races"][0]["sealed"]
    any_site.clock.advance(600_000)
    await cup.reaches("finished")
    assert await verified_record(ann)
    assert await ann.api(f"{race_of(ann)}/practice", {})
