from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spider_race.engine.board import Board
from spider_race.engine.deck import SUIT_MODES, deck_of
from spider_race.engine.game import Game
from spider_race.refusal import Refusal
from spider_race.strategy.grading import grade_of
from spider_race.strategy.levels import style_of
from spider_race.strategy.player import after, play
from tests.support.decks import HOPELESS, stacked


def line_for(cards, suits, level):
    return play(Board.opening(cards), suits, style_of(level, suits))


def unseen_after(cards, line):
    """The places in the deck of the cards that the line never shows."""
    board = after(Board.opening(cards), line)
    covered = [
        10 * row + x for x, column in enumerate(board.columns) for row in range(len(column.down))
    ]
    return [*covered, *range(len(cards) - len(board.stock), len(cards))]


@settings(max_examples=20, deadline=None, derandomize=True)
@given(st.sampled_from(SUIT_MODES), st.integers(0, 10**6), st.floats(0, 1))
def test_shuffling_the_unseen_cards_changes_no_move(suits, seed, share):
    cards = deck_of(str(seed), suits)
    line = line_for(cards, suits, "regular")
    count = int(share * (len(line) - 1))
    places, shuffled = unseen_after(cards, line[:count]), list(cards)
    for place, other in zip(places, Random(seed).sample(places, len(places)), strict=True):
        shuffled[place] = cards[other]

    assert line_for(tuple(shuffled), suits, "regular")[: count + 1] == line[: count + 1]


@pytest.mark.parametrize("suits", SUIT_MODES)
@pytest.mark.parametrize("level", ["novice", "regular"])
def test_every_move_is_legal_and_the_stock_is_used_before_giving_up(suits, level):
    for number in range(5):
        cards = deck_of(f"legal-{number}", suits)
        game = Game(cards, undo="off")
        for move in line_for(cards, suits, level):
            game.play(move)
        assert not game.board.stock


def test_a_better_level_wins_more():
    decks = [deck_of(f"levels-{number}", 2) for number in range(12)]
    wins = [
        sum(after(Board.opening(cards), line_for(cards, 2, level)).is_won for cards in decks)
        for level in ("novice", "regular")
    ]
    assert wins[0] < wins[1]


def test_it_does_not_clear_a_run_that_would_leave_too_few_cards_for_a_deal():
    cards, line = stacked(deals=4, runs=7)
    board = after(Board.opening(tuple(cards)), line[:-1])
    assert after(board, line[-1:]).deal_refusal() is Refusal.CANNOT_FILL

    assert "deal" in play(board, 1, style_of("regular", 1))


def test_a_deal_is_graded_by_how_far_weak_players_get():
    assert grade_of(tuple(HOPELESS), 1) == "hard"
    assert grade_of(deck_of("a", 1), 1) == "easy"
