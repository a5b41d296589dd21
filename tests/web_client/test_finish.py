import pytest

from spider_race.engine.board import Move
from tests.support.boards import board_of
from tests.support.visitor import as_sent

HIGH, LOW = "KS QS JS TS 9S 8S 7S", "6S 5S 4S 3S 2S AS"
RED_HIGH, RED_LOW = HIGH.replace("S", "H"), LOW.replace("S", "H")
FINISH = "({ finishingMoves }, board) => finishingMoves(board)"


@pytest.mark.parametrize(
    ("columns", "count"),
    [
        ([HIGH, LOW], 1),
        ([f"{RED_HIGH} {LOW}", HIGH, RED_LOW], 2),
        ([f"{HIGH} 6S 5S", f"KS QS JS TS 9S 8S {LOW}", "7S", "4S 3S 2S AS"], 3),
    ],
)
def test_joining_runs_wins(in_page, columns, count):
    board = board_of(*columns, rest="")
    moves = in_page(["game/finish"], FINISH, as_sent(board))
    for move in moves:
        assert Move(*move) in board.legal_moves()
        board = board.moved(Move(*move))
    assert board.cards_on_table == 0
    assert len(moves) == count


@pytest.mark.parametrize(
    ("columns", "stock"),
    [
        ([HIGH.replace("KS", "KS |"), LOW], ""),
        ([HIGH, LOW, "KH", "QH", "JH"], RED_LOW + " 7H 8H 9H TH"),
        ([f"{RED_HIGH} {LOW}", f"{HIGH} {RED_LOW}"], ""),
    ],
    ids=["a card is face down", "a deal is left", "it needs a gap"],
)
def test_nothing_is_offered_while_there_is_more_to_do(in_page, columns, stock):
    board = board_of(*columns, stock=stock, rest="")
    assert in_page(["game/finish"], FINISH, as_sent(board)) is None
