from playwright.async_api import expect

from spider_race.engine.game import Game
from tests.support.decks import WINNABLE
from tests.support.matches import deal_in_room, matched_race
from tests.support.visitor import PHONE

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


async def from_home(site, visitor, name, action):
    await visitor.page.goto(site.url)
    await visitor.page.get_by_label("Your name").fill(name)
    await visitor.press(action)
    return visitor


async def sit_out_the_countdown(site, *visitors):
    await expect(visitors[0].page.locator(".countdown")).not_to_be_empty()
    site.clock.advance(5000)
    for visitor in visitors:
        await expect(visitor.page.locator("[data-card]")).to_have_count(10)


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
    await ann.play(Game(deal.cards), deal.solution[:8])
    for visitor in (bo, ann):
        await visitor.press("resign")
        await visitor.press("resign")
    await expect(ann.page.locator(".rating-change")).to_contain_text("(+")
    await expect(bo.page.locator(".rating-change")).to_contain_text("(-")
    await ann.page.get_by_role("link", name="Ann").click()
    await ann.sees("provisional")


async def test_after_ten_seconds_alone_a_ghost_or_a_bot_is_offered(site, visit):
    await matched_race(site, await site.player("Old hand"), await site.player("Other"))
    ann = await visit(tampers=True)
    await ann.page.clock.install()
    await from_home(site, ann, "Ann", "match")
    await ann.sees("Waiting just now, with you: 1")
    await expect(ann.control("bot")).to_have_count(0)
    await ann.page.clock.fast_forward(10_000)
    await expect(ann.control("bot")).to_be_visible()
    await ann.press("ghost")
    await expect(ann.page.locator(".lane").filter(has_text="Old hand")).to_be_visible()


async def test_a_challenge_link_runs_the_ghost_and_the_challenger_sees_the_answer(site, visit):
    cards, line = WINNABLE
    (player,) = await site.race("Ann", cards=cards)
    site.clock.advance(120_000)
    await player.play(*line)
    ann = await (await visit(**CLIPBOARD)).take_seat_of(player)
    await ann.press("challenge")
    await ann.sees("Copied")

    bo = await visit(PHONE)
    await bo.page.goto(await ann.page.evaluate("navigator.clipboard.readText()"))
    await bo.press("accept")
    await sit_out_the_countdown(site, bo)
    ghost = bo.page.locator(".lane").filter(has=bo.page.get_by_title("A recording"))
    await expect(ghost).to_contain_text("Ann")
    site.clock.advance(120_000)
    await expect(ghost).to_contain_text("Cleared")
    await bo.press("resign")
    await bo.press("resign")
    await bo.sees("The race behind this challenge")
    await ann.press("replay")
    await ann.sees("Who took up the challenge")


async def test_a_bot_is_raced_in_one_click(site, visit):
    ann = await from_home(site, await visit(PHONE), "Ann", "bot")
    await sit_out_the_countdown(site, ann)
    bot = ann.page.locator(".lane").filter(has=ann.page.get_by_title("knows the deal"))
    site.clock.advance(6 * 60_000)  # longer than any first pause, which chance decides
    await expect(bot.get_by_label("0 moves", exact=True)).to_have_count(0)
    await ann.press("resign")
    await ann.press("resign")
    await ann.sees("Slow bot\u2069 wins")


async def test_the_host_seats_and_unseats_bots(site, visit):
    (player,) = await site.lobby("Host")
    host = await (await visit()).take_seat_of(player)
    await host.press("add-slow")
    await host.sees("Slow bot")
    await host.press("add-fast")
    await host.sees("Fast bot")
    await host.control("unseat-bot").first.click()
    await expect(host.page.locator(".seat .name")).to_have_text(["Host", "Fast bot"])


async def test_a_player_moves_to_a_second_device_and_deletes_themselves(site, visit):
    player = await site.player("Анна")
    laptop, phone = await visit(), await visit(PHONE)
    await laptop.become(player)
    await laptop.page.goto(site.url)
    await laptop.press("me")
    await laptop.press("transfer")
    code = await laptop.page.inner_text(".invite-code")
    await phone.page.goto(f"{site.url}/transfer#{code}")
    await phone.press("redeem")
    await phone.sees("This is you")
    await expect(phone.page.get_by_role("heading", level=1)).to_have_text("Анна")

    async with phone.page.expect_download() as download:
        await phone.press("data")
    assert "Анна" in (await (await download.value).path()).read_text("utf-8")
    await phone.press("delete")
    await phone.press("confirm")
    await phone.sees("Played before?")
    await laptop.page.reload()
    await laptop.sees_notice("not_found")
