import asyncio

from playwright.async_api import expect

from spider_race.engine.game import Game
from tests.support.matches import deal_in_room, matched_race
from tests.support.tournaments import line_until
from tests.support.visitor import PHONE, from_home, sit_out_the_countdown


async def test_two_strangers_are_matched_and_rated(site, visit):
    ann = await from_home(site, await visit(), "Ann", "match")
    await ann.sees("Looking for a rival")
    bo = await from_home(site, await visit(PHONE), "Bo", "match")
    await ann.sees("Your rival is \u2068Bo")
    await ann.press("ready")
    await bo.press("ready")
    await sit_out_the_countdown(site, ann, bo)

    fan = site.stranger()
    await fan.enter(ann.page.url.rpartition("/")[2])
    deal = await deal_in_room(site, fan)
    await ann.play(Game(deal.cards), line_until(deal, hidden=37))
    await bo.play(Game(deal.cards), line_until(deal, hidden=39))
    for visitor in (bo, ann):
        await visitor.press("resign")
        await visitor.press("resign")
    await expect(ann.page.locator(".rating-change")).to_contain_text("(+")
    await expect(bo.page.locator(".rating-change")).to_contain_text("(-")
    await ann.page.get_by_role("link", name="Ann").click()
    await ann.sees("still settling")


async def test_after_ten_seconds_alone_a_ghost_or_a_bot_is_offered(site, visit):
    await matched_race(site, await site.player("Old hand"), await site.player("Other"))
    ann = await visit(tampers=True)
    await ann.page.clock.install()
    await from_home(site, ann, "Ann", "match")
    await ann.sees("Nobody else wants 1 suit")
    await expect(ann.control("bot")).to_have_count(0)
    await ann.page.clock.fast_forward(10_000)
    await expect(ann.control("bot")).to_be_visible()
    await ann.press("ghost")
    await expect(ann.page.locator(".lane").filter(has_text="Old hand")).to_be_visible()


async def test_cancel_leaves_at_once_and_a_new_rival_is_agreed_to_anew(site, visit):
    ann = await from_home(site, await visit(), "Ann", "match")
    await ann.sees("Looking for a rival")
    bo = await from_home(site, await visit(PHONE), "Bo", "match")
    await ann.press("ready")
    await bo.press("cancel")
    await bo.page.wait_for_selector(".home")
    await ann.sees("That rival has gone")
    await ann.listen()
    await ann.hide_tab()
    await bo.press("match")
    await expect(ann.page).to_have_title("● Your rival is \u2068Bo\u2069 · Spider Race")
    assert await ann.notes_heard() > 0
    await expect(ann.control("ready")).to_be_visible()


async def test_one_who_waits_in_another_mode_is_offered_and_not_counted(site, visit):
    bo = await site.player("Bo")
    await bo.enter((await bo.api("/match", {"suits": 2}))["room"])
    ann = await from_home(site, await visit(PHONE), "Ann", "match")
    await ann.sees("Nobody else wants 1 suit")
    await ann.press("switch-2")
    await ann.sees("Your rival is \u2068Bo")


async def test_two_who_each_switch_to_the_others_mode_meet(site, visit):
    both_have_pressed = asyncio.Barrier(2)

    async def hold_a_switch(route):
        if "or_suits" in route.request.post_data_json:
            await both_have_pressed.wait()
        await route.continue_()

    ann, bo = await visit(tampers=True), await visit(tampers=True)
    for visitor, name, suits in ((ann, "Ann", 1), (bo, "Bo", 2)):
        await visitor.become(player := await site.player(name))
        await visitor.page.route("**/api/v1/match", hold_a_switch)
        room = (await player.api("/match", {"suits": suits}))["room"]
        await visitor.page.goto(f"{site.url}/r/{room}")
    await ann.press("switch-2")
    await bo.press("switch-1")
    await ann.sees("Your rival is \u2068Bo")
    await bo.sees("Your rival is \u2068Ann")
    assert ann.page.url == bo.page.url
