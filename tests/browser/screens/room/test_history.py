import pytest
from playwright.async_api import expect

from spider_race.engine.board import Move
from tests.support.decks import MIXED_PILE, QUICK_RUN


async def redo(ann, game, *actions):
    await ann.press("redo")
    for action in actions:
        game.play(action)
    await ann.sees_board(game.board.columns)


async def test_redo_makes_undone_actions_again_even_those_from_before_a_reload(at_table):
    cards, line = QUICK_RUN
    ann, game = await at_table(cards, [line[0], "deal"])
    await ann.play(game, ["undo", "undo"])
    await redo(ann, game, line[0])
    await redo(ann, game, "deal")
    await ann.press("redo")
    await ann.sees("nothing to redo")
    standing = await ann.standing()
    assert (standing["moves"], standing["undos"]) == (4, 2)


async def test_a_new_move_leaves_nothing_to_redo(at_table):
    cards, line = QUICK_RUN
    ann, game = await at_table(cards)
    await ann.play(game, ["deal", "undo", line[0]])
    await ann.press("redo")
    await ann.sees("nothing to redo")


async def test_the_menu_restarts_the_deal_and_says_what_it_costs(at_table):
    cards, line = QUICK_RUN
    ann, game = await at_table(cards, line[:2])
    await ann.play(game, line[2:3])
    await ann.press("menu")
    await ann.press("restart-deal")
    await ann.sees("counts as 3 undos")
    await ann.press("confirm-restart")
    for _ in range(3):
        game.play("undo")
    await ann.sees_board(game.board.columns)
    for move in line[:3]:
        await redo(ann, game, move)


async def test_a_restart_that_the_rules_forbid_undoes_nothing_and_says_why(at_table):
    cards, line = QUICK_RUN
    ann, game = await at_table(cards, line[:2], undo="no_peek")
    await ann.press("menu")
    await ann.press("restart-deal")
    await ann.sees("undo stops at a turned card")
    await expect(ann.page.get_by_role("dialog")).to_have_count(0)
    await ann.sees_board(game.board.columns)


@pytest.mark.parametrize("by", ["drag", "keys"])
async def test_a_mixed_pile_moves_in_one_gesture_and_back_in_one_undo(at_table, by):
    ann, game = await at_table(*MIXED_PILE, undo="no_peek")
    before, moves = game.board, [Move(0, 4), Move(0, 3), Move(4, 3)]
    await (ann.drag((0, 3, 2)) if by == "drag" else ann.page.keyboard.type("14"))
    for move in moves:
        game.play(move)
    await ann.sees_board(game.board.columns)
    await ann.press("undo")
    await ann.sees_board(before.columns)
    await ann.press("redo")
    await ann.sees_board(game.board.columns)
    await expect(ann.page.get_by_label("8 moves")).to_be_attached()
    assert (await ann.standing())["undos"] == 3


async def test_undos_and_redos_outlive_a_reload_and_need_no_connection(at_table, proxy):
    cards, line = QUICK_RUN
    ann, game = await at_table(cards, through=proxy)
    await ann.play(game, [*line[:3], "deal", "undo"])
    await ann.page.reload()
    await ann.sees_board(game.board.columns)
    await redo(ann, game, "deal")
    with proxy.holding():
        await ann.play(game, ["undo"] * 4)
        for action in (*line[:3], "deal"):
            await redo(ann, game, action)
    await expect(ann.page.locator(".unsaved")).to_be_empty()
    assert (await ann.standing())["undos"] == 5


async def test_a_pile_goes_back_in_one_undo_after_a_reload(at_table):
    ann, game = await at_table(*MIXED_PILE)
    before = game.board
    await ann.drag((0, 3, 2))
    await expect(ann.page.locator(".unsaved")).to_be_empty()
    await ann.page.reload()
    await ann.press("undo")
    await ann.sees_board(before.columns)


async def test_undos_that_cannot_be_shown_are_not_queued(at_table, proxy):
    cards, line = QUICK_RUN
    ann, game = await at_table(cards, line[:4], through=proxy)
    with proxy.holding():
        proxy.hang_up()
        await ann.sees("Reconnecting")
        for _ in range(4):
            await ann.press("undo")
        await ann.sees("This undo needs the connection")
    await expect(ann.page.locator(".banner")).to_be_empty()
    await ann.play(game, line[4:5])
    assert (await ann.standing())["undos"] == 0
