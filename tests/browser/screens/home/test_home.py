import pytest
from playwright.async_api import expect

from spider_race.runtime.clock import DAY_MS
from tests.support.daily import begin_daily
from tests.support.decks import WINNABLE
from tests.support.matches import matched_race
from tests.support.visitor import PHONE


async def at_home(site, visitor, player=None):
    if player:
        await visitor.become(player)
    await visitor.page.goto(site.url)
    await visitor.page.wait_for_selector(".home")
    return visitor


@pytest.mark.parametrize(
    ("way", "sign"),
    [
        ("create", ".invite-code"),
        ("match", ".notice .rules"),
        ("bot", ".table"),
        ("today", ".table"),
    ],
)
async def test_a_newcomer_plays_in_one_press_without_scrolling(site, visit, way, sign):
    ann = await at_home(site, await visit(PHONE))
    tile, bar = await ann.control(way).bounding_box(), await ann.page.locator("nav").bounding_box()
    assert tile["y"] + tile["height"] <= bar["y"]
    assert bar["y"] + bar["height"] == PHONE["viewport"]["height"]
    await ann.press(way)
    await expect(ann.page.locator(sign)).to_be_visible()


async def test_every_game_under_way_is_on_the_home_page(site, visit):
    (ann,) = await site.race("Ann")
    await ann.ask("resign")
    rooms = [(await ann.api(f"/races/{ann.state['room']['race']}/practice", {}))["room"]]
    rooms += [(await ann.api("/practice", {"suits": suits}))["room"] for suits in (1, 2)]
    for room in rooms:
        await ann.enter(room)
        await ann.phase("running")
    await begin_daily(ann)
    visitor = await at_home(site, await visit(PHONE), ann)
    links = await visitor.control("resume").evaluate_all("(all) => all.map((a) => a.pathname)")
    assert links[0] == f"/r/{ann.room}"
    assert {f"/r/{room}" for room in rooms} < set(links)
    await expect(visitor.page.locator(".games li").first).to_contain_text("clock is running")
    await visitor.control("resume").first.click()
    await visitor.sees_board(ann.columns)


async def test_one_who_returns_sees_their_dailies_streak_and_answers(site, visit):
    (ann,) = await site.race("Ann", cards=WINNABLE.cards)
    await ann.ask("resign")
    bo = await site.player("Bo")
    race = f"/races/{ann.state['room']['race']}"
    await ann.api(f"{race}/challenge", {})
    await bo.enter((await bo.api(f"{race}/ghost", {"from": ann.id}))["room"])
    await bo.ask("ready")
    site.clock.advance(5000)
    await bo.phase("running")
    await bo.play(*WINNABLE.line)
    for _ in range(2):
        site.clock.wall_at_start += DAY_MS
        await begin_daily(ann)
        await ann.ask("resign")
    visitor = await at_home(site, await visit(), ann)
    await visitor.sees("2 days in a row")
    await visitor.sees("Gave up · no card turned · Place 1 of 1")
    await expect(visitor.page.locator(".answers li")).to_contain_text(["beat your result"])
    await visitor.page.locator(".answers a").click()
    await visitor.sees("Bo\u2069 wins")


async def test_a_name_typed_before_watching_is_used_on_joining(site, visit):
    (host,) = await site.lobby("Host", listed=True, title="Friday <b>night</b>")
    guest = await at_home(site, await visit())
    await guest.sees("Friday <b>night</b>")
    await guest.page.get_by_label("Your name").fill("Bo")
    await guest.page.get_by_role("link", name="Watch").click()
    await guest.sees("You are watching")
    await guest.press("join")
    await guest.page.wait_for_url(f"**/r/{host.room}")
    await expect(guest.page.locator(".seat .name")).to_have_text(["Host", "Bo"])


async def test_a_refused_name_is_explained_and_bars_no_other_page(site, visit):
    guest = await at_home(site, await visit())
    await guest.page.get_by_label("Your name").fill("x" * 41)
    await guest.press("practise")
    await guest.sees("That name is too long")
    await guest.page.goto(f"{site.url}/rules")
    await guest.press("practise")
    await expect(guest.page.locator("[data-card]")).to_have_count(10)


async def test_any_link_of_this_site_works_in_the_code_field(site, visit):
    (host,) = await site.lobby("Host")
    guest = await visit()
    for path, told in ((f"/r/{host.room}", "ask the host for the invite"), ("/daily", "Past days")):
        await at_home(site, guest)
        await guest.page.get_by_label("Have a code").fill(site.url + path)
        await guest.press("join")
        await guest.sees(told)


async def test_a_page_says_when_it_is_out_of_date_and_catches_up(site, visit):
    guest = await at_home(site, await visit(tampers=True))
    await guest.page.context.set_offline(True)
    await guest.hide_tab(False)
    await guest.sees("may be out of date")
    _host = await site.lobby("Host", listed=True)
    await guest.page.context.set_offline(False)
    await guest.sees("Race with \u2068Host")
    await expect(guest.page.locator(".banner")).to_be_empty()


async def test_every_page_but_the_table_leads_to_every_section(site, visit):
    ann, bo = await site.player("Ann"), await site.player("Bo")
    await matched_race(site, ann, bo)
    visitor = await visit(PHONE)
    await visitor.page.goto(f"{site.url}/me")
    await visitor.sees("You haven't played here yet")
    await visitor.take_seat_of(ann)
    for section, heading in (("Daily deal", "daily deal"), ("Ratings", "Ratings"), ("You", "Ann")):
        await visitor.page.get_by_role("navigation").get_by_text(section).click()
        await expect(visitor.page.locator("h1")).to_contain_text(heading)
        await expect(visitor.page.locator("[aria-current]")).to_have_text(section)
    assert visitor.page.url == f"{site.url}/p/{ann.id}"
