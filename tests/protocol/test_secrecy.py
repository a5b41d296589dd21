"""Shuffle the cards that a viewer has not seen, and no byte sent to that viewer changes."""

import random

import msgspec
import pytest

from spider_race.engine.board import Board, Move
from spider_race.engine.deck import deck_of
from spider_race.engine.game import Game
from spider_race.protocol.records import summary_view
from spider_race.protocol.views import StateViews, ack_view, progress_view
from spider_race.race.deal import Deal
from spider_race.race.sight import Sight, sees_boards
from tests.support.boards import random_action
from tests.support.decks import showing
from tests.support.rooms import play, racing


class SeededDeal(Deal):
    commitment = "a hash, which tells nothing"


def line_and_seen(deck, dice, length):
    """Random actions, and the positions in the deck of every card that they showed."""
    game, line = Game(deck), []
    fewest_down = [len(column.down) for column in game.board.columns]
    least_stock = len(game.board.stock)
    for _ in range(length):
        line.append(random_action(game, dice))
        game.play(line[-1])
        columns = zip(fewest_down, game.board.columns, strict=True)
        fewest_down = [min(fewest, len(column.down)) for fewest, column in columns]
        least_stock = min(least_stock, len(game.board.stock))
    on_table = {i for i in range(54) if i // 10 >= fewest_down[i % 10]}
    return line, on_table | set(range(54, 104 - least_stock))


def shuffled_but_for(deck, seen, dice):
    unseen = [card for position, card in enumerate(deck) if position not in seen]
    dice.shuffle(unseen)
    return tuple(card if position in seen else unseen.pop() for position, card in enumerate(deck))


def sent_to(viewer, deck, suits, line, watch="cards"):
    """All that the viewer is sent while "a" plays the line and "b" looks on."""
    room = racing("ab", deck, suits=suits, hints=None, watch=watch)
    # A seed and a solution that differ wherever the decks do.
    room.race.deal = SeededDeal(suits, tuple(deck), "".join(deck), solution=tuple(deck))
    mover, messages = room.race.entrants["a"], []
    for now, action in enumerate(line):
        before = mover.game.board
        play(room, "a", [action], now)
        if viewer == "a":
            messages.append(ack_view(room, mover, before, with_hints=True))
        boards = sees_boards(room, viewer)
        changed = {"a": set(mover.game.touched)}
        messages.append(progress_view(room, changed, boards, now, 0))
        messages.append(StateViews(room, now, 0, {}).of(Sight(viewer, boards)))
        messages.append(summary_view(room.race))
    return msgspec.json.encode(messages)


@pytest.mark.parametrize("suits", [1, 2, 4])
@pytest.mark.parametrize("viewer", ["a", "b", None])
def test_unseen_cards_change_nothing_that_is_sent(suits, viewer):
    for number in range(5):
        deck, dice = deck_of(f"secret-{number}", suits), random.Random(number)
        line, seen = line_and_seen(deck, dice, length=40)
        other = shuffled_but_for(deck, seen, dice)
        assert Board.opening(other) != Board.opening(deck)
        assert sent_to(viewer, other, suits, line) == sent_to(viewer, deck, suits, line)


@pytest.mark.parametrize(("viewer", "watch"), [("b", "cards"), (None, "standings")])
def test_a_rivals_cards_and_moves_change_nothing_but_their_standing(viewer, watch):
    deck, dice = deck_of("rival", 4), random.Random(1)
    other = shuffled_but_for(deck, set(range(44, 54)), dice)
    line = ["deal", "hint", "deal", "undo"]
    assert sent_to(viewer, other, 4, line, watch) == sent_to(viewer, deck, 4, line, watch)
    assert sent_to("a", other, 4, line, watch) != sent_to("a", deck, 4, line, watch)


@pytest.mark.parametrize(("viewer", "watch"), [("b", "cards"), (None, "standings")])
def test_which_move_a_rival_made_changes_nothing_that_is_sent(viewer, watch):
    deck = showing("9S", "8S", "8H", suits=4)
    one, another = ([Move(source, 0), "undo"] for source in (1, 2))
    assert sent_to(viewer, deck, 4, one, watch) == sent_to(viewer, deck, 4, another, watch)
    assert sent_to("a", deck, 4, one, watch) != sent_to("a", deck, 4, another, watch)
