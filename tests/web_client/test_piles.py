import random

import pytest

from spider_race.engine.board import Move
from spider_race.engine.cards import RANKS
from tests.support.boards import board_of
from tests.support.visitor import as_sent

MOVES_FOR = "({ movesFor }, cases) => cases.map(([board, move]) => movesFor(board, move))"


def random_case(dice):
    """A red pile, which alone may move, among black cards. Its target is column 1."""
    size, highest = dice.randint(2, 6), dice.randint(6, 11)
    pile = [RANKS[highest - depth] + dice.choice("HD") for depth in range(size)]

    def free_card():
        return RANKS[highest - dice.randrange(size)] + "C"

    source = " ".join([dice.choice(["", free_card()]), *pile])
    target = dice.choice(["", RANKS[highest + 1] + "S"])
    others = [dice.choice(["", "AC", free_card()]) for _ in range(3)]
    return board_of(source, target, *others, rest="AC"), pile


def fewest_moves(board, pile):
    boards, seen, count = [board], {board.columns}, 0
    while boards:
        if any(list(each.columns[1].up[-len(pile) :]) == pile for each in boards):
            return count
        after = {
            (moved := each.moved(move)).columns: moved
            for each in boards
            for move in each.legal_moves()
            if each.columns[move.source].up[-move.size] in pile
        }
        boards = [moved for columns, moved in after.items() if columns not in seen]
        seen |= set(after)
        count += 1
    return None


def test_a_pile_moves_in_as_few_moves_as_a_full_search_by_the_engine_finds(in_page):
    dice = random.Random(7)
    cases = [random_case(dice) for _ in range(150)]
    asked = [[as_sent(board), [0, 1, len(pile)]] for board, pile in cases]
    plans = in_page(["game/piles"], MOVES_FOR, asked)
    assert "pile_lacks_room" in plans
    for (board, pile), plan in zip(cases, plans, strict=True):
        if plan == "pile_lacks_room":
            assert fewest_moves(board, pile) is None
            continue
        assert len(plan) == fewest_moves(board, pile)
        end = board
        for move in plan:
            assert Move(*move) in end.legal_moves()
            end = end.moved(Move(*move))
        assert list(end.columns[1].up[-len(pile) :]) == pile
        assert end.columns[2:] == board.columns[2:]


@pytest.mark.parametrize(
    ("columns", "reason"),
    [
        (["4H | 8S 7H", "9S", ""], "pile_turns_card"),
        (["8S 7H", "TS", ""], "wrong_rank"),
        (["8S 6H", "9S", ""], "not_a_run"),
        (["2H AS", "3H", "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"], "pile_lacks_room"),
    ],
)
def test_why_a_pile_stays(in_page, columns, reason):
    asked = [[as_sent(board_of(*columns)), [0, 1, 2]]]
    assert in_page(["game/piles"], MOVES_FOR, asked) == [reason]


def test_a_long_pile_moves_card_by_card_when_each_has_a_place(in_page):
    pile = "KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS"
    asked = [[as_sent(board_of(pile, rest="")), [0, 1, 9]]]
    (nine,) = in_page(["game/piles"], MOVES_FOR, asked)
    assert len(nine) == 2 * 9 - 1
