"""How a newcomer gets into a private site."""

import pytest
from playwright.async_api import expect

from tests.support.clubs import make_club
from tests.support.console import operator_of
from tests.support.tournaments import make_cup
from tests.support.visitor import PHONE


async def newcomer_by(site, visit, path):
    rules = {"is_private": True, "members_may_invite": True}
    await (await operator_of(site)).api("/admin/settings", rules)
    bo = await visit(PHONE)
    await bo.page.goto(site.url + path)
    await bo.page.get_by_label("Your name").fill("Bo")
    await bo.press("enter")
    return bo


async def test_a_rooms_link_seats_a_newcomer(site, visit):
    (ann,) = await site.lobby("Ann")
    bo = await newcomer_by(site, visit, f"/j/{ann.state['you']['invite']}?lang=en")
    await expect(bo.page.locator(".seat .name")).to_have_text(["Ann", "Bo"])


@pytest.mark.parametrize("link", ["/tj/{cup.invite}/", "/t/{cup.id}?invite={cup.invite}"])
async def test_a_tournaments_link_brings_a_newcomer_to_it(site, visit, link):
    cup = await make_cup(site.url)
    bo = await newcomer_by(site, visit, link.format(cup=cup))
    await bo.press("join")
    await bo.sees("You are in.")
    assert list(await cup.points()) == ["Bo"]


async def test_a_clubs_link_brings_a_newcomer_to_it(site, visit):
    club = await make_club(site, "Ann")
    bo = await newcomer_by(site, visit, f"/cj/{club.invite}")
    await bo.press("join")
    await bo.sees("\u2068Bo")
    assert (await club.page())["members"] == 2


async def test_a_wrong_link_lets_nobody_in(site, visit):
    bo = await newcomer_by(site, visit, "/j/ACDEFH")
    await bo.sees("That link is wrong, or no longer works.")
    assert await bo.page.context.cookies() == []
