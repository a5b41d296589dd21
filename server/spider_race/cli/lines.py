"""Writes a line of play as numbered moves for a person to read."""

from collections.abc import Iterable, Iterator

from spider_race.engine.board import Board, Move
from spider_race.engine.game import Action


def describe_moves(board: Board, line: Iterable[Action]) -> Iterator[str]:
    for number, action in enumerate(line, 1):
        if isinstance(action, Move):
            cards = board.columns[action.source].up[-action.size :]
            text = f"{' '.join(cards)} from {action.source + 1} to {action.target + 1}"
            after = board.moved(action)
        else:
            text, after = "deal", board.dealt()
        cleared = f"  (run {after.cleared} cleared)" if after.cleared > board.cleared else ""
        yield f"{number:4}. {text}{cleared}"
        board = after
