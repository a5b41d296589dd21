import pytest

from tests.support.boards import board_of
from tests.support.visitor import IMPORT, as_sent


@pytest.mark.parametrize(
    ("columns", "target"),
    [
        (["KD 7S", "8H", "8S", "9S 8S", ""], 3),
        (["KD 7S", "", "8H", "9D 8D"], 2),
        (["KD 7S", "8H", "8S", "8S"], 2),
        (["KD 7S", "KH", "", ""], 2),
        (["7S", ""], None),
    ],
    ids=["longest in suit", "other suit", "leftmost", "gap", "no whole column into a gap"],
)
async def test_the_best_place_for_a_tapped_card(site, visit, columns, target):
    page = (await visit()).page
    await page.goto(site.url)
    script = f'async (board) => (await ({IMPORT})("game/advice.js")).bestMove(board, 0, 1)'
    assert await page.evaluate(script, as_sent(board_of(*columns))) == (target and [0, target, 1])
