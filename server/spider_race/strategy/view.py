"""What a player at the table can see. A view has no field for a hidden card."""

from typing import NamedTuple

from spider_race.engine.board import Board
from spider_race.engine.cards import Card


class SeenColumn(NamedTuple):
    """With face-down cards and none face up, the top one is about to be turned."""

    down: int
    up: tuple[Card, ...]


class View(NamedTuple):
    columns: tuple[SeenColumn, ...]
    deals_left: int
    suits: int

    @property
    def hidden(self) -> int:
        return sum(column.down for column in self.columns)


def view_of(board: Board, suits: int) -> View:
    columns = tuple(SeenColumn(len(column.down), column.up) for column in board.columns)
    return View(columns, board.deals_left, suits)


def view_before_turn(before: Board, after: Board, suits: int) -> View:
    """Returns the view after a move, with any card that the move turns still face down."""
    columns = tuple(
        SeenColumn(len(old.down), () if len(new.down) < len(old.down) else new.up)
        for old, new in zip(before.columns, after.columns, strict=True)
    )
    return View(columns, after.deals_left, suits)
