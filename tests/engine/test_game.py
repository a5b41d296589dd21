import random
from collections import Counter

import pytest

from spider_race.engine.board import Move
from spider_race.engine.cards import RANKS
from spider_race.engine.deck import deck_of
from spider_race.engine.game import Game
from spider_race.engine.notation import action_of
from spider_race.refusal import Refusal, RefusedError
from tests.support.boards import KING_TO_TWO, board_of, game_on, random_action

each_deal = pytest.mark.parametrize(
    ("suits", "seed"), [(suits, f"game-{n}") for suits in (1, 2, 4) for n in range(4)]
)


def test_undo_takes_back_a_cleared_run_and_the_cards_that_it_turned():
    board = board_of(f"7H | {KING_TO_TWO}", "4D | AS")
    game = game_on(board)
    game.play(Move(1, 0))
    assert (game.board.cleared, game.board.hidden) == (1, 0)
    game.play("undo")
    assert game.board == board


def test_moves_and_undos_cost_a_point_each_a_run_earns_100_and_hints_are_free():
    game = game_on(board_of(KING_TO_TWO, "AS"))
    for action in (Move(1, 0), "undo", "hint", Move(1, 0)):
        game.play(action)
    assert (game.moves, game.undos, game.hints, game.score) == (2, 1, 1, 597)


def test_the_score_has_no_floor():
    game = Game(deck_of("any", 1))
    for action in ("deal", "undo") * 300:
        game.play(action)
    assert game.score == -100


def test_a_refused_action_changes_nothing():
    board = board_of("9S", "9H")
    game = game_on(board)
    with pytest.raises(RefusedError, match="one rank higher"):
        game.play(Move(0, 1))
    assert (game.board, game.moves, game.refusal("undo")) == (board, 0, Refusal.NOTHING_TO_UNDO)


@pytest.mark.parametrize(
    ("action", "refusal"),
    [(Move(0, 2), None), (Move(1, 2), Refusal.UNDO_WOULD_PEEK), ("deal", Refusal.UNDO_WOULD_PEEK)],
)
def test_no_peek_stops_undo_at_a_turned_card_or_a_deal(action, refusal):
    game = game_on(board_of("KS 8S", "2D | 8H", "9S", stock="5D " * 10), undo="no_peek")
    game.play(action)
    assert game.refusal("undo") is refusal


def test_no_peek_counts_the_card_that_a_cleared_run_turns():
    game = game_on(board_of(f"7H | {KING_TO_TWO}", "KH AS"), undo="no_peek")
    game.play(Move(1, 0))
    assert game.refusal("undo") is Refusal.UNDO_WOULD_PEEK


def test_undo_can_be_off():
    game = game_on(board_of("KS 8S", "9S"), undo="off")
    game.play(Move(0, 1))
    assert game.refusal("undo") is Refusal.UNDO_OFF


@pytest.mark.parametrize("limit", [0, 2])
def test_hints_run_out(limit):
    game = game_on(board_of(), hint_limit=limit)
    for _ in range(limit):
        game.play("hint")
    assert game.refusal("hint") is Refusal.NO_HINTS_LEFT


@pytest.mark.parametrize("notation", [[0, 10, 1], [0, 1], [0, True, 1], "Deal", None, [0, 1, 1.0]])
def test_what_is_no_move_is_not_read_as_one(notation):
    with pytest.raises(ValueError, match="not a move"):
        action_of(notation)


@each_deal
def test_there_are_always_the_same_104_cards(suits, seed):
    deck, dice = deck_of(seed, suits), random.Random(seed)
    game = Game(deck)
    for _ in range(300):
        game.play(random_action(game, dice))
        board = game.board
        on_table = [card for column in board.columns for card in column.down + column.up]
        cleared = [rank + suit for suit in board.runs for rank in RANKS]
        assert Counter([*on_table, *board.stock, *cleared]) == Counter(deck)


@each_deal
def test_undo_restores_exactly(suits, seed):
    game, dice = Game(deck_of(seed, suits)), random.Random(seed)
    earlier = []
    for _ in range(300):
        action, before = random_action(game, dice), game.board
        game.play(action)
        if action == "undo":
            assert game.board == earlier.pop()
        elif action != "hint":
            earlier.append(before)
    while earlier:
        game.play("undo")
        assert game.board == earlier.pop()
