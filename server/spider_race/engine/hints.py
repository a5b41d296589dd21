"""What a good player would do next, judged by the face-up cards alone.

Hints can't go round in a circle. Call two touching cards a *break* if the upper one doesn't fit
the lower. No hinted move adds a break or a face-down card, and most remove one. Of the rest, a
change of suit or a longer run can't be hinted backwards. That leaves emptying a column against
filling one for the deal: while a deal is to come, a column is emptied only if the gap can then be
used to remove a break or turn a card, and such a use always outranks filling for the deal.
"""

from enum import IntEnum, auto
from typing import Literal

from spider_race.engine.board import COLUMNS, Board, Column, Move
from spider_race.engine.cards import FULL_RUN, RANK_OF, fits, fits_in_suit, run_length

Hint = Move | Literal["deal"]


class Purpose(IntEnum):
    """Best first."""

    FINISH_RUN = auto()
    TURN_IN_SUIT = auto()
    TURN_ON_OTHER_SUIT = auto()
    TURN_INTO_GAP = auto()
    JOIN_SUIT = auto()
    EMPTY_COLUMN = auto()
    BUILD_ON_OTHER_SUIT = auto()
    FILL_GAP = auto()


def ranked_hints(board: Board) -> list[Hint]:
    """Every useful action, best first; the deal only when nothing else is useful."""
    gaps = [index for index, column in enumerate(board.columns) if not column.up]
    moves = [move for move in board.legal_moves() if move.target not in gaps[1:]]
    useful = [(purpose, move) for move in moves if (purpose := _purpose(board, move))]
    if useful:
        useful.sort(key=lambda pair: (pair[0], _preference(board, pair[1])))
        return [move for _, move in useful]
    if not _deal_is_to_come(board):
        return []
    if not gaps:
        return ["deal"]
    fills = [move for move in moves if move.target in gaps and not _takes_column(board, move)]
    return [*sorted(fills, key=lambda move: _cost_of_filling(board, move))]


def _purpose(board: Board, move: Move) -> Purpose | None:
    source, target = board.columns[move.source], board.columns[move.target]
    run = run_length(source.up)
    joined = _run_after(board, move)
    if joined == FULL_RUN:
        strands_stock = board.stock and board.cards_on_table - FULL_RUN < COLUMNS
        return None if strands_stock else Purpose.FINISH_RUN
    in_suit = joined > move.size
    if move.size < run:
        return Purpose.JOIN_SUIT if joined > run else None
    if _takes_column(board, move):
        if not target.up or not _gap_would_serve(board, move):
            return None
        return Purpose.JOIN_SUIT if in_suit else Purpose.EMPTY_COLUMN
    return _purpose_of_lifting_run(source, target, in_suit)


def _purpose_of_lifting_run(source: Column, target: Column, in_suit: bool) -> Purpose | None:
    if run_length(source.up) == len(source.up):
        if not target.up:
            return Purpose.TURN_INTO_GAP
        return Purpose.TURN_IN_SUIT if in_suit else Purpose.TURN_ON_OTHER_SUIT
    if in_suit:
        return Purpose.JOIN_SUIT
    if not _run_is_in_the_way(source):
        return None
    return Purpose.BUILD_ON_OTHER_SUIT if target.up else Purpose.FILL_GAP


def _run_after(board: Board, move: Move) -> int:
    card, onto = board.columns[move.source].up[-move.size], board.columns[move.target].up
    return move.size + (run_length(onto) if onto and fits_in_suit(card, onto[-1]) else 0)


def _run_is_in_the_way(column: Column) -> bool:
    """The column's top run lies on a face-down card, or on a card that it doesn't fit."""
    run = run_length(column.up)
    if run == len(column.up):
        return bool(column.down)
    return not fits(column.up[-run], column.up[-run - 1])


def _takes_column(board: Board, move: Move) -> bool:
    source = board.columns[move.source]
    return not source.down and move.size == len(source.up)


def _deal_is_to_come(board: Board) -> bool:
    return bool(board.stock) and board.cards_on_table >= COLUMNS


def _gap_would_serve(board: Board, move: Move) -> bool:
    return not _deal_is_to_come(board) or any(map(_run_is_in_the_way, board.moved(move).columns))


def _preference(board: Board, move: Move) -> tuple[int, int, int]:
    """Sorts high cards first, since low ones can follow them, then the fewest face-down cards."""
    source = board.columns[move.source]
    return -RANK_OF[source.up[-move.size]], len(source.down), -_run_after(board, move)


def _cost_of_filling(board: Board, move: Move) -> tuple[bool, int]:
    splits_run = move.size < run_length(board.columns[move.source].up)
    return splits_run, move.size
