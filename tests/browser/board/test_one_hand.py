import time

import pytest
from playwright.async_api import expect

from spider_race.engine.board import Move
from tests.support.decks import QUICK_RUN, WITH_A_GAP
from tests.support.visitor import PHONE, PHONE_ON_ITS_SIDE

CARDS, LINE = QUICK_RUN


async def thumb_on(visitor, column):
    box = await visitor.page.locator(f'[data-thumb="{column}"]').bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


async def test_a_run_is_cleared_by_taps_and_slides_in_the_lowest_fifth_of_the_screen(at_table):
    ann, game = await at_table(CARDS, device=PHONE, tampers=True)
    await ann.sees("The row below plays too")
    for number, move in enumerate(LINE):
        source, target = await thumb_on(ann, move.source), await thumb_on(ann, move.target)
        assert source[1] > 0.8 * PHONE["viewport"]["height"]
        if number % 2:
            await ann.swipe(source, target)
        else:
            await ann.page.touchscreen.tap(*source)
            await expect(ann.page.locator(f'.to[data-thumb="{move.target}"]')).to_be_visible()
            await ann.page.touchscreen.tap(*target)
        game.play(move)
        await ann.sees_board(game.board.columns)
    await expect(ann.page.locator(".thumb-tip")).to_be_hidden()


async def test_a_double_tap_on_a_target_is_one_tap(at_table):
    ann, game = await at_table(CARDS, device=PHONE, tampers=True)
    devtools, now = await ann.page.context.new_cdp_session(ann.page), time.time()
    for after_s, column in ((0, LINE[0].source), (0.5, LINE[0].target), (0.6, LINE[0].target)):
        x, y = await thumb_on(ann, column)
        for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": points, "timestamp": now + after_s}
            await devtools.send("Input.dispatchTouchEvent", touch)
    game.play(LINE[0])
    await ann.sees_board(game.board.columns)
    assert await ann.page.locator(".card.picked").count() == 0


async def test_a_thumb_puts_part_of_a_run_into_a_gap(at_table):
    ann, game = await at_table(*WITH_A_GAP, device=PHONE)
    await ann.page.touchscreen.tap(*await thumb_on(ann, 0))
    await ann.sees("Into a gap: 6 cards")
    for action in ("fewer", "fewer", "fewer", "more"):
        await ann.control(action).tap()
    await ann.page.touchscreen.tap(*await thumb_on(ann, 4))
    game.play(Move(0, 4, 4))
    await ann.sees_board(game.board.columns)
    await expect(ann.control("fewer")).to_be_hidden()


@pytest.mark.parametrize("device", [PHONE, PHONE_ON_ITS_SIDE], ids=["upright", "on its side"])
async def test_the_stock_and_undo_go_over_to_the_left_hand(at_table, device):
    ann, _ = await at_table(CARDS, device=device)

    async def sides():
        boxes = [await ann.control(action).bounding_box() for action in ("deal", "undo")]
        return {"left" if box["x"] < device["viewport"]["width"] / 2 else "right" for box in boxes}

    assert await sides() == {"right"}
    await ann.press("settings")
    await ann.control("leftHanded").check()
    assert await sides() == {"left"}


async def test_a_move_vibrates_only_once_that_is_chosen(at_table):
    ann, game = await at_table(CARDS, device=PHONE)
    await ann.page.evaluate("() => { window.ticks = 0; navigator.vibrate = () => window.ticks++; }")
    await ann.play(game, LINE[:1])
    await ann.press("settings")
    await ann.control("vibration").check()
    await ann.press("close")
    await ann.play(game, LINE[1:2])
    assert await ann.page.evaluate("window.ticks") == 1
