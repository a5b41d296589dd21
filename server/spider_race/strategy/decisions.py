"""Finds the actions of a game that can't be taken back by another move."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from spider_race.engine.board import Board, Move
from spider_race.engine.deck import Deck
from spider_race.engine.game import Action, Game
from spider_race.engine.hints import Hint

MOST_DECISIONS = 400  # a longer game's are sampled evenly


class Decision(NamedTuple):
    number: int  # its index among the player's actions
    board: Board  # before it
    action: Hint
    is_judged: bool


def shows_new_cards(before: Board, after: Board) -> bool:
    return after.hidden < before.hidden or after.deals_left < before.deals_left


def undone_in(actions: Sequence[Action]) -> dict[int, int]:
    """Maps the index of each undo to the index of the action that it takes back."""
    standing: list[int] = []
    undone = {}
    for index, action in enumerate(actions):
        if action == "undo":
            undone[index] = standing.pop()
        elif action != "hint":
            standing.append(index)
    return undone


def decisions_in(cards: Deck, actions: Sequence[Action]) -> list[Decision]:
    """Returns the game's decisions, without slips that were undone.

    A turn or deal of cards that the player had already seen is listed but not judged, since the
    player knew more than the coach, who goes by the table alone.
    """
    game, undone = Game(cards), set(undone_in(actions).values())
    unseen, decisions = _unseen_in(game.board), []
    for index, action in enumerate(actions):
        before = game.board
        game.play(action)
        if not isinstance(action, Move) and action != "deal":
            continue
        if shows_new_cards(before, game.board):
            still_unseen = list(map(min, unseen, _unseen_in(game.board)))
            decisions.append(Decision(index, before, action, is_judged=still_unseen != unseen))
            unseen = still_unseen
        elif index not in undone and not _can_be_moved_back(before, action, game.board):
            decisions.append(Decision(index, before, action, is_judged=True))
    return decisions[:: max(1, ceil(len(decisions) / MOST_DECISIONS))]


def _unseen_in(board: Board) -> list[int]:
    return [board.deals_left, *(len(column.down) for column in board.columns)]


def _can_be_moved_back(before: Board, move: Hint, after: Board) -> bool:
    if not isinstance(move, Move) or after.runs != before.runs:
        return False
    return after.refusal(Move(move.target, move.source, move.size)) is None
