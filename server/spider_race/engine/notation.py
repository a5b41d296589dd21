"""Actions as JSON has them: [from, to, count], "deal", "undo" or "hint"."""

from collections.abc import Iterable
from functools import lru_cache

from spider_race.engine.board import COLUMNS, Move
from spider_race.engine.game import Action

Notation = list[int] | str

# Equal moves share one object: a running race keeps all its actions in memory, and few differ.
shared_move = lru_cache(2048)(Move)


def notation_of(action: Action) -> Notation:
    return list(action) if isinstance(action, Move) else action


def action_of(notation: object) -> Action:
    match notation:
        case "deal" | "undo" | "hint":
            return notation
        case [int(source), int(target), int(size)]:
            no_booleans = all(type(part) is int for part in (source, target, size))
            if no_booleans and 0 <= source < COLUMNS and 0 <= target < COLUMNS:
                return shared_move(source, target, size)
    raise ValueError(f"{notation!r} is not a move.")


def notation_of_line(line: Iterable[Action]) -> list[Notation]:
    return [notation_of(action) for action in line]


def line_in(notations: Iterable[object]) -> tuple[Action, ...]:
    return tuple(map(action_of, notations))
