import re

from playwright.async_api import expect

from spider_race.engine.board import Move
from spider_race.engine.game import Game
from tests.support.decks import WINNABLE, WITH_A_GAP, showing


def digits(move):
    return f"{(move.source + 1) % 10}{(move.target + 1) % 10}"


async def test_a_whole_race_is_won_by_keyboard_and_told_to_a_screen_reader(site, visit):
    cards, line = WINNABLE
    player, rival = await site.lobby("Ann", "Bo", cards=cards)
    await rival.ask("ready")
    ann, game = await (await visit()).take_seat_of(player), Game(tuple(cards))
    keyboard, said = ann.page.keyboard, ann.page.get_by_role("log")
    await ann.control("ready").press("Enter")
    await expect(said).to_contain_text("Go. Showing:")
    await expect(ann.page.get_by_role("button", name="Column 1:")).to_have_accessible_name(
        re.compile(r"Column 1: \w+ of spades; 5 cards face down")
    )
    heard = set()
    for action in line[:-1]:
        await keyboard.type("d" if action == "deal" else digits(action))
        game.play(action)
        await ann.sees_board(game.board.columns)
        heard |= set(re.findall(r"Dealt|Moved|Turned|cleared|is empty", await said.text_content()))
    assert heard == {"Dealt", "Moved", "Turned", "cleared", "is empty"}
    for column in (line[-1].source, line[-1].target):
        await ann.page.get_by_role("button", name=f"Column {column + 1}:").press("Enter")
    await expect(ann.page.get_by_role("heading", name="Your place: 1")).to_be_focused()
    await rival.send("resign")
    await expect(ann.page.get_by_role("heading", name="You win!")).to_be_focused()


async def test_the_same_digit_twice_finds_the_best_place(at_table):
    ann, game = await at_table(showing("7S", "8H", "8S"))
    await ann.page.keyboard.type("11")
    game.play(Move(0, 2))
    await ann.sees_board(game.board.columns)


async def test_arrows_choose_how_many_cards_go_into_a_gap(at_table):
    ann, game = await at_table(*WITH_A_GAP)
    for key in ("1", "ArrowDown", "ArrowDown", "ArrowDown", "ArrowUp", "5"):
        await ann.page.keyboard.press(key)
    game.play(Move(0, 4, 4))
    await ann.sees_board(game.board.columns)


async def test_the_keys_work_in_a_russian_layout(at_table):
    ann, game = await at_table(WINNABLE.cards, tampers=True)
    devtools = await ann.page.context.new_cdp_session(ann.page)

    async def press(key, code, **more):
        await devtools.send(
            "Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "code": code} | more
        )

    for action, key, code in (("deal", "в", "KeyD"), ("undo", "г", "KeyU")):
        await press(key, code)
        game.play(action)
        await ann.sees_board(game.board.columns)
    await press("р", "KeyH")
    await expect(ann.page.locator(".hinted").first).to_be_attached()
    shift = 8
    await press("?", "Digit7", modifiers=shift)
    await expect(ann.page.get_by_role("dialog", name="Keys")).to_be_visible()


async def test_the_same_digit_twice_takes_part_of_a_run_if_only_that_has_a_place(at_table):
    ann, game = await at_table(showing("8S", "7S", "8H", *["AC", "AD"] * 2, "AH"), [Move(1, 0)])
    assert [move for move in game.board.legal_moves() if move.source == 0] == [Move(0, 2)]
    await ann.page.keyboard.type("11")
    game.play(Move(0, 2))
    await ann.sees_board(game.board.columns)


async def test_enter_deals_only_if_the_keyboard_went_to_the_stock(at_table):
    ann, game = await at_table(WINNABLE.cards)
    await ann.play(game, ["deal"])
    await ann.page.keyboard.press("Enter")
    await ann.control("deal").focus()
    for _ in range(3):
        await ann.page.keyboard.down("Enter")  # held
    await ann.page.keyboard.up("Enter")
    game.play("deal")
    await ann.play(game, ["undo"])


async def test_the_usual_shortcuts_undo_and_redo_and_others_are_the_browsers(at_table):
    ann, game = await at_table(WINNABLE.cards)
    await ann.play(game, ["deal"])
    for keys, action in (
        (["Control+z"], "undo"),
        (["Control+Shift+Z"], "deal"),
        (["Meta+z"], "undo"),
        (["Alt+d", "Control+d", "Meta+d", "Control+y"], "deal"),
        (["u"], "undo"),
    ):
        for key in keys:
            await ann.page.keyboard.press(key)
        game.play(action)
        await ann.sees_board(game.board.columns)
