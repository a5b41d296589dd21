import pytest
from playwright.async_api import expect

from spider_race.engine.game import Game
from tests.support.client import start_race
from tests.support.decks import QUICK_RUN
from tests.support.visitor import Visitor


async def test_a_reload_in_the_countdown_keeps_the_seat(site, visit):
    (ann,) = await site.lobby("Ann", seats=1, countdown_s=60, cards=QUICK_RUN.cards)
    visitor = await (await visit()).take_seat_of(ann)
    await visitor.press("ready")
    await expect(visitor.page.locator(".countdown")).not_to_be_empty()
    site.clock.advance(30_000)
    await visitor.page.reload()
    await expect(visitor.page.locator(".countdown")).not_to_be_empty()
    assert int(await visitor.page.inner_text(".countdown")) <= 30
    site.clock.advance(30_000)
    await visitor.sees_board(Game(tuple(QUICK_RUN.cards)).board.columns)


async def test_a_reload_in_the_race_keeps_the_board_the_way_back_and_the_clock(site, at_table):
    ann, game = await at_table(QUICK_RUN.cards)
    await ann.play(game, [*QUICK_RUN.line[:2], "deal"])
    site.clock.advance(7 * 60_000)
    await ann.page.reload()
    await ann.sees_board(game.board.columns)
    await expect(ann.page.get_by_role("timer")).to_contain_text("7:")
    await ann.play(game, ["undo", "undo", "undo"])


@pytest.mark.parametrize("lost", ["up", "down"], ids=["the move", "the ack"])
async def test_a_move_counts_once_whichever_way_the_connection_drops(at_table, proxy, lost):
    cards, line = QUICK_RUN
    ann, game = await at_table(cards, through=proxy)
    proxy.loses = {lost}
    await ann.drag(line[0])
    game.play(line[0])
    assert (await ann.standing())["moves"] <= {"up": 0, "down": 1}[lost]
    proxy.hang_up()
    await ann.sees_board(game.board.columns)
    await ann.play(game, line[1:2])
    assert (await ann.standing())["moves"] == 2


async def test_a_second_tab_plays_and_the_first_waits_to_be_asked(at_table):
    cards, line = QUICK_RUN
    first, game = await at_table(cards)
    await first.page.clock.install()
    await first.page.reload()
    await first.sees_board(game.board.columns)
    sockets = []
    first.page.on("websocket", lambda socket: sockets.append(socket))
    second = Visitor(await first.page.context.new_page())
    await second.page.goto(first.page.url)
    await first.sees("Open in another tab")
    await second.play(game, line[:1])
    await first.page.clock.run_for(60_000)
    await first.page.evaluate("dispatchEvent(new Event('online'))")
    await second.play(game, line[1:2])
    assert sockets == []

    await first.press("take-over")
    await second.sees("Open in another tab")
    await first.sees_board(game.board.columns)
    await first.play(game, line[2:3])


async def test_play_goes_on_through_kill_9_without_a_reload(server, visit):
    cards, line = QUICK_RUN
    (player,) = await start_race(server.url, "Ann", cards=cards)
    ann, game = await (await visit()).take_seat_of(player), Game(tuple(cards))
    await ann.play(game, line[:3])
    await ann.page.evaluate("window.isTheSamePage = true")
    await server.kill()
    await ann.sees("Reconnecting")
    await ann.drag(line[3])
    game.play(line[3])
    await server.start()
    await ann.sees_board(game.board.columns)
    await ann.play(game, line[4:])
    assert await ann.page.evaluate("window.isTheSamePage")
    assert (await player.api(f"/rooms/{player.room}"))["standings"][0]["moves"] == len(line)
