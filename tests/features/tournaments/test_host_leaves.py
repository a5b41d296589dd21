"""A host who joins their own tournament, and leaves it again."""

import pytest

from tests.support.tournaments import make_cup, play_to


@pytest.mark.parametrize("form", ["rounds", "sprint"])
@pytest.mark.parametrize("joins", ["before the start", "after it"])
async def test_a_host_who_never_played_is_a_plain_host_again(site, form, joins):
    cup = await make_cup(site.url, "Ann", "Bo", "Cy", format=form)
    if joins == "before the start":
        await cup.post("join")
    await cup.start()
    if joins == "after it":
        await cup.post("join")
    view = await cup.post("leave")
    assert (view["you"], view["entrants"]) == (None, 3)
    await site.restart()
    await cup.post("remove", player=cup.entrants[2].id)
    await cup.post("boards")
    assert set(await cup.points()) == {"Ann", "Bo"}


async def test_a_host_who_turned_a_card_stays_an_entrant(site):
    cup = await make_cup(site.url, "Ann", "Bo")
    await cup.post("join")
    cup.entrants.append(cup.host)
    await cup.start()
    await play_to(site, cup.host, hidden=43)
    assert (await cup.post("leave"))["you"]["status"] == "left"
    assert await cup.refusal("boards") == "host_is_entrant"


async def test_a_host_who_has_left_a_heat_can_call_time_on_it(site):
    cup = await make_cup(site.url, "Ann", "Bo", rounds=1)
    await cup.post("join")
    await cup.start()
    await cup.post("leave")
    await cup.post("call-time")
    site.clock.advance(60_000)
    assert (await cup.reaches("finished"))["entrants"] == 2


@pytest.mark.parametrize("form", ["rounds", "sprint"])
async def test_a_host_who_left_can_join_again_until_they_have_looked(any_site, form):
    cup = await make_cup(any_site.url, "Ann", "Bo", format=form, listed=True)
    await cup.post("join")
    await cup.start()
    await cup.post("leave")
    assert (await cup.host.api("/tournaments"))["tournaments"][0]["entrants"] == 2
    await any_site.restart()
    assert (await cup.post("join"))["you"]
    await cup.post("leave")
    await cup.post("boards")
    assert await cup.refusal("join") == "host_has_looked"
