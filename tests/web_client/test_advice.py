import random

import pytest

from spider_race.engine.deck import deck_of
from spider_race.engine.game import Game
from spider_race.engine.hints import ranked_hints
from tests.support.boards import board_of, random_action
from tests.support.visitor import as_sent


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
def test_the_best_place_for_a_tapped_card(in_page, columns, target):
    script = "({ bestMove }, board) => bestMove(board, 0, 1)"
    move = in_page(["game/advice"], script, as_sent(board_of(*columns)))
    assert move == (target and [0, target, 1])


@pytest.mark.parametrize(
    ("columns", "purpose"),
    [
        (["4H | AS", "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"], "clears"),
        (["4H | 7S", "8S"], "turns"),
        (["KD 7S", "8S"], "joins"),
        (["7S", "8H"], "empties"),
        (["KD 7S", "8H"], "uncovers"),
        (["8S 7S", ""], "fills"),
    ],
)
def test_what_a_hinted_move_is_good_for(in_page, columns, purpose):
    script = "({ purposeOf }, board) => purposeOf(board, [0, 1, 1])"
    assert in_page(["game/advice"], script, as_sent(board_of(*columns))) == purpose


def test_the_page_knows_when_the_server_has_no_hint(in_page):
    boards, dice = [], random.Random(1)
    for number in range(12):
        game = Game(deck_of(f"hints-{number}", 2))
        for _ in range(300):
            game.play(random_action(game, dice))
            boards.append(game.board)
    expected = [bool(ranked_hints(board)) for board in boards]
    assert set(expected) == {True, False}
    script = "({ hasHint }, boards) => boards.map(hasHint)"
    assert in_page(["game/advice"], script, [*map(as_sent, boards)]) == expected
