import pytest

from spider_race.engine.board import Board, Move
from spider_race.engine.game import Game
from spider_race.refusal import Refusal
from tests.support.boards import KING_TO_TWO, board_of, column_of
from tests.support.decks import stacked

TEN_CARDS = "2H 3H 4H 5H 6H 7H 8H 9H TH JH"


def test_a_run_in_one_suit_moves_onto_the_next_rank_of_any_suit():
    board = board_of("9S 8S", "TH")
    assert board.refusal(Move(0, 1, 2)) is None
    assert board.moved(Move(0, 1, 2)).columns[:2] == (column_of(""), column_of("TH 9S 8S"))


def test_a_run_of_mixed_suits_does_not_move():
    assert board_of("9S 8H", "TS").refusal(Move(0, 1, 2)) is Refusal.NOT_A_RUN


def test_any_run_moves_into_an_empty_column():
    assert board_of("4H | KS QS", "").refusal(Move(0, 1, 2)) is None


@pytest.mark.parametrize(("card", "onto"), [("KS", "AS"), ("9S", "9S"), ("9S", "JS"), ("9S", "8S")])
def test_a_card_goes_on_no_other_rank_and_ranks_do_not_wrap(card, onto):
    assert board_of(card, onto).refusal(Move(0, 1)) is Refusal.WRONG_RANK


def test_a_face_down_card_does_not_move_even_if_it_continues_the_run():
    assert board_of("9S | 8S", "TS").refusal(Move(0, 1, 2)) is Refusal.TOO_FEW_CARDS


def test_a_card_does_not_move_onto_its_own_column():
    assert board_of("9S 8S").refusal(Move(0, 0)) is Refusal.SAME_COLUMN


def test_an_uncovered_card_turns_up():
    assert board_of("2D 4H | 8S", "9S").moved(Move(0, 1)).columns[0] == column_of("2D | 4H")


def test_a_deal_puts_one_card_on_each_column_from_the_left():
    board = board_of(stock=f"{TEN_CARDS} {TEN_CARDS}").dealt()
    assert [column.up for column in board.columns] == [("KC", c) for c in TEN_CARDS.split()]
    assert board.deals_left == 1


def test_there_is_no_deal_while_a_column_is_empty():
    assert board_of("", "5S 4S", stock=TEN_CARDS).deal_refusal() is Refusal.EMPTY_COLUMN


def test_an_empty_stock_is_named_before_an_empty_column():
    assert board_of("").deal_refusal() is Refusal.STOCK_EMPTY


def test_a_whole_run_leaves_and_the_card_under_it_turns():
    board = board_of(f"7H | {KING_TO_TWO}", "AS").moved(Move(1, 0))
    assert (board.columns[0], board.cleared) == (column_of("7H"), 1)


def test_king_to_ace_in_mixed_suits_stays():
    assert board_of(KING_TO_TWO, "AH").moved(Move(1, 0)).cleared == 0


def test_one_deal_can_clear_several_runs():
    hearts = KING_TO_TWO.replace("S", "H")
    board = board_of(KING_TO_TWO, f"3D | {hearts}", stock="AS AH" + " 5D" * 8).dealt()
    assert (board.runs, board.columns[:2]) == ("SH", (column_of(""), column_of("3D")))


def test_the_legal_moves_are_those_that_are_not_refused():
    board = board_of("2D | 9S 8S 7S", "TH", "9H", "", "8D 7H")
    tries = [Move(s, t, n) for s in range(10) for t in range(10) for n in range(1, 5)]
    assert set(board.legal_moves()) == {move for move in tries if board.refusal(move) is None}


@pytest.mark.parametrize(("deals", "runs"), [(0, 4), (2, 5), (3, 6), (4, 7)])
def test_with_fewer_than_ten_cards_on_the_table_no_deal_is_possible(deals, runs):
    cards, line = stacked(deals, runs)
    game = Game(tuple(cards))
    for action in line:
        game.play(action)
    assert game.refusal("deal") is Refusal.CANNOT_FILL
    assert game.refusal("undo") is None


def test_eight_runs_win():
    assert Board.of((), (), "S" * 8).is_won
    assert not Board.of((), (), "S" * 7).is_won
