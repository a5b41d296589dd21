import pytest

from tests.support.clubs import make_club
from tests.support.console import operator_of
from tests.support.outcomes import fields_of, finish, rule
from tests.support.tournaments import make_cup, play_to


async def test_an_entry_in_a_tournament_to_come_is_back(any_site):
    cup = await make_cup(any_site.url, "Ann", "Bo")
    await rule(any_site, "ban", cup.entrants[0])
    assert list(await cup.points()) == ["Bo"]
    await any_site.restart()
    await rule(any_site, "unban", cup.entrants[0])
    assert set(await cup.points()) == {"Ann", "Bo"}


@pytest.mark.parametrize("rounds_missed", [0, 2])
async def test_an_entrant_plays_the_later_rounds(site, rounds_missed):
    cup = await make_cup(site.url, "Ann", "Bo", "Cy", rounds=4, break_s=None)
    ann, bo, cy = cup.entrants
    await cup.start()
    await play_to(site, ann, hidden=43)
    await rule(site, "ban", ann)
    for missed in range(rounds_missed + 1):
        if missed:
            await cup.post("start")
            await cup.sit_down(bo, cy)
        await finish(site, bo, cy)
        await cup.reaches("break")
    await rule(site, "unban", ann)
    assert (await cup.view(ann))["you"]["status"] == "waiting"
    await cup.post("start")
    await cup.sit_down()


async def test_an_entrant_gets_a_deal_in_a_sprint_that_began_meanwhile(site):
    cup = await make_cup(site.url, "Ann", "Bo", format="sprint")
    ann, _ = cup.entrants
    await rule(site, "ban", ann)
    await cup.post("start")
    await rule(site, "unban", ann)
    await cup.sit_down(ann)


async def test_a_hosts_tournament_is_only_unlisted_meanwhile(any_site):
    weekly = {"starts_at": "2030-06-16T12:00Z", "repeat": "weekly"}
    cup = await make_cup(any_site.url, "Ann", listed=True, **weekly)
    (ann,) = cup.entrants

    async def shown():
        view, listed = await cup.view(ann), (await ann.api("/tournaments"))["tournaments"]
        assert (view["phase"], view["options"]["repeat"]) == ("scheduled", "weekly")
        return view["host_is_banned"], fields_of(listed, "id")

    await rule(any_site, "ban", cup.host)
    assert await shown() == (True, [])
    await rule(any_site, "unban", cup.host)
    assert await shown() == (False, [cup.id])


async def test_a_club_is_run_by_its_oldest_member_meanwhile_and_then_by_its_owner(any_site):
    club = await make_club(any_site, "Ann", "Bo", "Cy")
    ann, bo, cy = club.members
    await rule(any_site, "ban", ann)
    assert (await club.page(cy))["owner"] == bo.id
    await bo.api(f"{club.path}/change", {"name": "Ours"})
    await rule(any_site, "unban", ann)
    assert (await club.page(cy))["owner"] == ann.id
    assert await bo.refusal(f"{club.path}/change", {"name": "Mine"}) == (403, "owner_only")


async def test_reports_about_the_player_are_back(any_site):
    ann, bo = await any_site.player("Ann"), await any_site.player("Bo")
    await bo.api("/reports", {"player": ann.id, "note": "Look"})
    operator = await operator_of(any_site)
    before = await operator.cases()
    await rule(any_site, "ban", ann)
    await rule(any_site, "unban", ann)
    assert await operator.cases() == before != []


@pytest.mark.parametrize("has_begun", [False, True])
async def test_a_daily_is_still_theirs(any_site, has_begun):
    ann = await any_site.player("Ann")
    await ann.enter((await ann.api("/daily/1/attempt", {}))["room"])
    if has_begun:
        await ann.send("ready")
        await ann.phase("running")
    await rule(any_site, "ban", ann)
    await ann.close_code()
    await rule(any_site, "unban", ann)
    state = await ann.enter((await ann.api("/daily/1/attempt", {}))["room"])
    assert state["you"]["player"] == ann.id
    assert ann.standing()["status"] == ("resigned" if has_begun else "waiting")
