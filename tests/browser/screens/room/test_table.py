import pytest
from playwright.async_api import expect

from tests.support.decks import (
    QUICK_RUN,
    WINNABLE,
    WITH_A_GAP,
    ending_without_a_useful_move,
    stacked,
)


async def test_a_click_moves_a_card(at_table):
    ann, game = await at_table(QUICK_RUN.cards)
    await ann.click_card(QUICK_RUN.line[0].source)
    game.play(QUICK_RUN.line[0])
    await ann.sees_board(game.board.columns)


async def test_a_card_dropped_on_the_wrong_rank_goes_back_and_a_line_says_why(at_table):
    ann, game = await at_table(QUICK_RUN.cards)
    king, queen = QUICK_RUN.line[0].target, QUICK_RUN.line[0].source
    home = await ann.point_at(king)
    await ann.drag((king, queen, 1))
    await ann.sees("next rank up")
    await ann.sees_board(game.board.columns)
    assert await ann.point_at(king) == home


async def test_the_stock_does_not_deal_onto_an_empty_column_and_marks_it(at_table):
    ann, game = await at_table(*WITH_A_GAP)
    await ann.press("deal")
    await ann.sees("every empty column")
    gaps = sum(not column.up for column in game.board.columns)
    await expect(ann.page.locator(".needs-card")).to_have_count(gaps)
    await ann.sees_board(game.board.columns)
    assert (await ann.standing())["stock"] == 5


@pytest.mark.parametrize("way", ["back-to-deal", "restart"])
async def test_with_no_useful_move_the_way_back_counts_as_that_many_undos(at_table, way):
    cards, line = ending_without_a_useful_move()
    ann, game = await at_table(cards, line)
    await ann.sees("No useful move")
    assert "lost" not in await ann.page.inner_text("body")
    await expect(ann.control("finish-here")).to_be_visible()
    undos = len(line) if way == "restart" else line[::-1].index("deal") + 1
    await ann.press(way)
    for _ in range(undos):
        game.play("undo")
    await ann.sees_board(game.board.columns)
    assert (await ann.standing())["undos"] == undos


@pytest.mark.parametrize(("deals", "runs"), [(0, 4), (2, 5), (3, 6), (4, 7)])
async def test_with_too_few_cards_for_a_deal_the_player_is_told_and_offered_undo(
    at_table, deals, runs
):
    ann, game = await at_table(*stacked(deals, runs))
    await ann.sees("No deal is possible")
    await ann.press("back")
    game.play("undo")
    await ann.sees_board(game.board.columns)
    await expect(ann.page.locator(".impasse")).to_be_empty()


async def test_a_win_while_cards_are_still_moving_registers_once(at_table, proxy):
    cards, line = WINNABLE
    ann, _ = await at_table(cards, line[:-4], through=proxy, motion=True)
    proxy.delay_s = 0.1
    for move in line[-4:]:
        await expect(ann.page.locator(f'[data-at^="{move.source}:"]').first).to_be_attached()
        await ann.click_card(move.source)
    await ann.sees("All eight runs")
    standing = await ann.standing()
    assert (standing["status"], standing["moves"]) == ("won", len(line))
    assert standing["time_ms"] == standing["best"]["at_ms"]


async def test_undo_restores_a_cleared_run_a_deal_and_ten_moves_in_a_burst(at_table, proxy):
    cards, line = QUICK_RUN
    ann, game = await at_table(cards, line[:6], through=proxy, motion=True)
    await ann.play(game, [*line[6:], "deal", "undo", "undo"])
    proxy.delay_s = 0.1
    await ann.control("undo").click(click_count=10)
    for _ in range(10):
        game.play("undo")
    await ann.sees_board(game.board.columns)
    await ann.page.reload()
    await ann.sees_board(game.board.columns)
    assert (await ann.standing())["undos"] == 12


async def test_a_hint_says_why(at_table):
    ann, _ = await at_table(QUICK_RUN.cards)
    await ann.press("hint")
    await ann.sees("Turns a card")


async def test_no_hint_is_spent_where_there_is_none(at_table):
    ann, game = await at_table(*ending_without_a_useful_move())
    await ann.press("hint")
    await ann.sees("No hint was spent")
    await ann.play(game, ["undo"])
    assert (await ann.standing())["hints"] == 0


async def test_the_screen_stays_awake_for_as_long_as_the_race(at_table):
    ann, _ = await at_table(QUICK_RUN.cards, tampers=True)
    await ann.page.add_init_script("""
        window.locks = 0;
        navigator.wakeLock.request = async () => {
            window.locks += 1;
            return { release: () => window.locks-- };
        };
    """)
    await ann.page.reload()
    await ann.page.wait_for_function("() => window.locks === 1")
    await ann.press("resign")
    await ann.press("resign")
    await expect(ann.control("rematch")).to_be_visible()
    assert await ann.page.evaluate("window.locks") == 0
