"""A rematch tells everybody, and leaves each free to choose."""

from playwright.async_api import expect

from tests.support.decks import WINNABLE
from tests.support.visitor import PHONE


async def run_out_of_time(site):
    ann, bo = await site.race("Ann", "Bo", cards=WINNABLE.cards, time_limit_s=60)
    await bo.play(*WINNABLE.line[:5], "undo", "hint")
    site.clock.advance(60_000)
    await bo.phase("finished")
    return ann, bo


async def test_a_loser_keeps_the_results_and_is_called_back_from_playing_it_out(site, visit):
    ann, player = await run_out_of_time(site)
    bo = await (await visit(PHONE)).take_seat_of(player)
    await ann.ask("rematch")
    await bo.sees("Ann\u2069 wants a rematch")
    await expect(bo.page.locator(".results tbody tr")).to_have_count(2)
    await bo.press("play-out")
    await bo.page.wait_for_selector("[data-card]")
    await bo.sees_board(player.columns)
    await bo.sees("A rematch is waiting for you")
    await bo.press("answer-call")
    await expect(bo.control("play-out")).to_be_visible()
    await bo.press("ready")
    await ann.phase("running")


async def test_one_who_is_in_the_replay_is_told_of_a_rematch(site, visit):
    ann, player = await run_out_of_time(site)
    bo = await (await visit()).take_seat_of(player)
    await bo.press("replay")
    await bo.page.wait_for_selector(".replay")
    await ann.ask("rematch")
    await bo.sees("A rematch is waiting for you")


async def test_the_host_changes_the_rules_from_the_results_and_the_friend_sees_them(site, visit):
    ann, bo = [await (await visit()).take_seat_of(each) for each in await run_out_of_time(site)]
    await ann.press("change-rules")
    await expect(ann.control("hints")).to_be_visible()
    await ann.press("suits-2")
    await bo.sees("new rules for the next race")
    await expect(bo.control("ready")).to_be_hidden()
    await bo.press("lobby")
    await bo.sees("2 suits, and the same deal")
    await expect(bo.page.locator(".seat .state")).to_have_text(["Not ready", "Not ready"])


async def test_the_host_removes_a_player_from_the_results(site, visit):
    player, rude = await run_out_of_time(site)
    host = await (await visit()).take_seat_of(player)
    for action in ("players", "kick", "confirm", "close"):
        await host.press(action)
    assert await rude.close_code() == 4003
    await expect(host.page.locator(".results")).to_contain_text("Removed player")


async def test_one_who_leaves_stays_in_the_score_and_within_the_hosts_reach(site, visit):
    player, bo = await run_out_of_time(site)
    ann = await (await visit(PHONE)).take_seat_of(player)
    await bo.send("leave")
    await expect(ann.page.locator(".series li")).to_have_text(["Ann0", "BoHas left0"])
    await ann.press("players")
    await ann.press("hide-name")
    await expect(ann.page.locator(".results .name").last).to_have_text("Hidden name")
