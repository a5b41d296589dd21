import random

import pytest

from spider_race.engine.board import Move
from spider_race.engine.deck import deck_of
from spider_race.engine.game import Game
from spider_race.engine.hints import ranked_hints
from tests.support.boards import KING_TO_TWO, board_of, hinted_line, random_action

STOCK = "5D " * 10


def test_finishing_a_run_comes_before_turning_a_card():
    board = board_of("4D | 7H", "8H", KING_TO_TWO, "KH AS")
    assert ranked_hints(board)[:2] == [Move(3, 2), Move(0, 1)]


def test_a_card_is_turned_in_suit_first_then_on_another_suit_then_into_a_gap():
    board = board_of("4D | 7H", "", "KS 8S", "KH 8H")
    assert ranked_hints(board)[:3] == [Move(0, 3), Move(0, 2), Move(0, 1)]


def test_then_come_joining_a_suit_emptying_a_column_building_and_filling_a_gap():
    board = board_of("KS 2D", "KD QD JD TD 9D 8D 7D 6D 5D 4D 3D", "8S", "KC 9H", "JS TC", "")
    join, empty, build, fill = Move(0, 1), Move(2, 3), Move(3, 4), Move(3, 5)
    hints = ranked_hints(board)
    assert sorted([fill, build, empty, join], key=hints.index) == [join, empty, build, fill]


def test_a_run_is_split_only_to_make_a_longer_one():
    assert ranked_hints(board_of("8S 7S 6S", "TS 9S 8S 7S"))[0] == Move(0, 1)
    assert ranked_hints(board_of("TS 9S 8S 7S 6S", "8S 7S")) == []


def test_a_card_is_not_shuttled_between_two_of_other_suits():
    assert ranked_hints(board_of("KH 9H 8S", "KD 9D")) == []


def test_the_deal_comes_only_when_nothing_useful_is_left():
    assert ranked_hints(board_of("4D | 7H", "KS 8S", stock=STOCK)) == [Move(0, 1)]
    assert ranked_hints(board_of("4D | 7H", stock=STOCK)) == ["deal"]


def test_a_gap_is_filled_as_a_step_towards_the_deal_and_not_emptied_again():
    board = board_of("9S 8H", "", stock=STOCK)
    assert ranked_hints(board)[0] == Move(0, 1)
    assert ranked_hints(board.moved(Move(0, 1))) == ["deal"]


def test_a_run_is_not_finished_if_that_would_strand_the_stock():
    board = board_of(KING_TO_TWO, "AS", stock=STOCK)
    assert ranked_hints(board) == ["deal"]


def test_there_is_no_hint_where_no_deal_can_ever_be_made():
    assert ranked_hints(board_of("9S 8S", stock=STOCK, rest="")) == []


@pytest.mark.parametrize("suits", [1, 2, 4])
def test_following_hints_is_legal_and_never_goes_round_in_a_circle(suits):
    for number in range(25):
        game, dice = Game(deck_of(f"circle-{number}", suits)), random.Random(number)
        for _ in range(dice.randrange(100)):
            game.play(random_action(game, dice))
        seen = {game.board}
        while hints := ranked_hints(game.board):
            game.play(dice.choice(hints))
            assert game.board not in seen
            seen.add(game.board)


def test_hints_alone_win_most_one_suit_deals():
    wins = sum(hinted_line(deck_of(f"greedy-{n}", 1))[1].is_won for n in range(40))
    assert wins > 20
