"""Searches for a win, and checks it by playing it through the engine."""

from collections.abc import Callable, Iterable

from spider_race.engine.board import Board, Move
from spider_race.engine.game import Action
from spider_race.solver.beam import Beam

_FIRST_WIDTH = {1: 10, 2: 25, 4: 100}
_WIDEST = 3200


def widths(suits: int) -> list[int]:
    """Returns the beam widths to try, narrowest first. Each about doubles the time."""
    doubling = (_FIRST_WIDTH[suits] * 2**step for step in range(10))
    return [width for width in doubling if width <= _WIDEST]


def wins(board: Board, line: Iterable[Action]) -> bool:
    for action in line:
        if isinstance(action, Move) and not board.refusal(action):
            board = board.moved(action)
        elif action == "deal" and not board.deal_refusal():
            board = board.dealt()
        else:
            return False
    return board.is_won


def solve(
    board: Board, tries: Iterable[int], stop: Callable[[], bool] = lambda: False
) -> list[Action] | None:
    """Returns a winning line, trying each width in turn. None doesn't prove the deal lost."""
    for width in tries:
        line = Beam(width, stop).search(board)
        if line is not None and wins(board, line):
            return line
        if stop():
            break
    return None
