from collections import Counter
from hashlib import sha256

import pytest

from spider_race.engine.board import Board
from spider_race.engine.deck import commitment_of, deck_fault, deck_of


@pytest.mark.parametrize(("suits", "letters"), [(1, "S"), (2, "SH"), (4, "SHDC")])
def test_a_deck_has_each_card_of_its_suits_equally_often(suits, letters):
    wanted = {rank + suit: 8 // suits for rank in "A23456789TJQK" for suit in letters}
    assert Counter(deck_of("any", suits)) == wanted


def test_a_seed_gives_the_same_deck_for_ever():
    assert " ".join(deck_of("паук", 4)[:12]) == "JS 7H QS 9H TC 9C 8D 8C 8S KS 7C AC"


def test_a_commitment_is_the_hash_of_the_mode_and_the_seed():
    assert commitment_of("паук", 2) == sha256("spider-v1:commit:2:паук".encode()).hexdigest()


def test_the_opening_has_four_columns_of_six_and_six_of_five():
    deck = deck_of("any", 4)
    board = Board.opening(deck)
    assert [len(column.down) for column in board.columns] == [5] * 4 + [4] * 6
    assert [column.up for column in board.columns] == [(c,) for c in deck[50:54] + deck[44:50]]
    assert board.stock == deck[54:]


def test_a_wrong_deck_is_told_by_what_is_wrong():
    deck = deck_of("any", 1)
    assert deck_fault(deck, 1) is None
    assert "103" in deck_fault(deck[1:], 1)
    assert "'1X'" in deck_fault(("1X", *deck[1:]), 1)
    assert "2-suit" in deck_fault(deck, 2)
