from playwright.async_api import expect

from spider_race.engine.game import Game
from tests.support.client import eventually
from tests.support.decks import WINNABLE


def moves_until_every_card_is_up():
    game = Game(tuple(WINNABLE.cards))
    for count, action in enumerate(WINNABLE.line, start=1):
        game.play(action)
        if not any(column.down for column in game.board.columns):
            return count
    raise AssertionError


OPEN_AT = moves_until_every_card_is_up()


async def test_one_press_wins_and_the_clock_does_not_wait_for_the_cards(at_table):
    cards, line = WINNABLE
    ann, game = await at_table(cards, line[: OPEN_AT - 1], motion=True, tampers=True)
    await expect(ann.control("finish")).to_be_hidden()
    await ann.play(game, [line[OPEN_AT - 1]])
    await expect(ann.control("finish")).to_be_visible()
    await ann.page.evaluate("window.setTimeout = () => 0")  # the animation stops at its first step
    await ann.press("finish")

    async def has_won():
        return (await ann.standing())["status"] == "won"

    await eventually(has_won)
    assert (await ann.standing())["moves"] == len(line)
    assert any(await ann.faces())


async def test_the_setting_finishes_unasked(at_table):
    cards, line = WINNABLE
    ann, _ = await at_table(cards, line[: OPEN_AT - 1], motion=True)
    await ann.press("settings")
    await ann.control("autoFinish").check()
    await ann.press("close")
    await ann.drag(line[OPEN_AT - 1])
    await expect(ann.control("rematch")).to_be_visible()
    assert (await ann.standing())["status"] == "won"
