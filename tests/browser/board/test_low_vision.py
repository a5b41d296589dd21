import pytest
from playwright.async_api import expect

from tests.support.decks import QUICK_RUN
from tests.support.visitor import DESKTOP

CARDS, LINE = QUICK_RUN


@pytest.mark.parametrize("zoom", [1.5, 2, 4])
async def test_zoom_enlarges_the_cards_and_the_game_can_be_played(at_table, zoom):
    ann, game = await at_table(CARDS, tampers=True)
    card = ann.page.locator('[data-at="0:5"]')
    unzoomed = (await card.bounding_box())["width"]
    await ann.page.set_viewport_size(
        {k: int(size / zoom) for k, size in DESKTOP["viewport"].items()}
    )
    await ann.page.reload()
    await ann.sees_board(game.board.columns)
    assert (await card.bounding_box())["width"] * zoom > 1.2 * unzoomed
    assert not await ann.scrolls_sideways()
    await ann.play(game, [LINE[0], "deal", "undo"])


async def test_in_forced_colours_cards_and_marks_can_be_seen(at_table):
    ann, game = await at_table(CARDS, tampers=True)
    await ann.page.emulate_media(forced_colors="active", color_scheme="dark")
    await ann.press("hint")
    await expect(ann.page.locator(".ring.hinted")).not_to_have_css("box-shadow", "none")
    await expect(ann.page.locator(".card.hinted")).to_have_css("color", "rgb(27, 33, 48)")
    await expect(ann.page.locator(".cards .back").first).to_have_css("outline-style", "solid")
    await ann.play(game, LINE[:1])
