"""A position on the table. Boards never change, so a list of them is an undo history."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, Self

from msgspec import Struct

from spider_race.engine.cards import FULL_RUN, Card, fits, run_length, suit_of
from spider_race.engine.deck import DECK_SIZE, Deck
from spider_race.refusal import Refusal

COLUMNS = 10
OPENING_CARDS = 54
OPENING_HIDDEN = OPENING_CARDS - COLUMNS
RUNS_TO_WIN = DECK_SIZE // FULL_RUN


class Move(NamedTuple):
    source: int
    target: int
    size: int = 1


class Column(Struct, frozen=True, gc=False):
    """Both parts list the covered card first. Only an empty column has no face-up card."""

    down: tuple[Card, ...]
    up: tuple[Card, ...]

    def without(self, size: int) -> "Column":
        if size < len(self.up):
            return Column(self.down, self.up[:-size])
        return Column(self.down[:-1], self.down[-1:])


class Board(Struct, frozen=True, gc=False):
    columns: tuple[Column, ...]
    stock: tuple[Card, ...]
    runs: str  # the suit of each cleared run
    hidden: int  # face-down cards on the table; kept, since every view needs it

    @classmethod
    def of(cls, columns: tuple[Column, ...], stock: tuple[Card, ...], runs: str = "") -> Self:
        return cls(columns, stock, runs, sum(len(column.down) for column in columns))

    @staticmethod
    @lru_cache(16)  # so that everybody in a race shares it
    def opening(deck: Deck) -> "Board":
        piles = (deck[index:OPENING_CARDS:COLUMNS] for index in range(COLUMNS))
        return Board.of(tuple(Column(pile[:-1], pile[-1:]) for pile in piles), deck[OPENING_CARDS:])

    @property
    def cleared(self) -> int:
        return len(self.runs)

    @property
    def deals_left(self) -> int:
        return len(self.stock) // COLUMNS

    @property
    def is_won(self) -> bool:
        return self.cleared == RUNS_TO_WIN

    @property
    def cards_on_table(self) -> int:
        return sum(len(column.down) + len(column.up) for column in self.columns)

    def refusal(self, move: Move) -> Refusal | None:
        cards, onto = self.columns[move.source].up, self.columns[move.target].up
        if move.source == move.target:
            return Refusal.SAME_COLUMN
        if not 1 <= move.size <= len(cards):
            return Refusal.TOO_FEW_CARDS
        if move.size > 1 and move.size > run_length(cards):
            return Refusal.NOT_A_RUN
        if onto and not fits(cards[-move.size], onto[-1]):
            return Refusal.WRONG_RANK
        return None

    def deal_refusal(self) -> Refusal | None:
        if not self.stock:
            return Refusal.STOCK_EMPTY
        if all(column.up for column in self.columns):
            return None
        return Refusal.CANNOT_FILL if self.cards_on_table < COLUMNS else Refusal.EMPTY_COLUMN

    def legal_moves(self) -> Iterator[Move]:
        for source, column in enumerate(self.columns):
            for size in range(1, run_length(column.up) + 1):
                for target, onto in enumerate(self.columns):
                    if target != source and (not onto.up or fits(column.up[-size], onto.up[-1])):
                        yield Move(source, target, size)

    def moved(self, move: Move) -> "Board":
        columns = list(self.columns)
        source, target = columns[move.source], columns[move.target]
        left = source.without(move.size)
        grown, run = _placed(target, source.up[-move.size :])
        columns[move.source], columns[move.target] = left, grown
        turned = len(source.down) - len(left.down) + len(target.down) - len(grown.down)
        return Board(tuple(columns), self.stock, self.runs + run, self.hidden - turned)

    def dealt(self) -> "Board":
        row = zip(self.columns, self.stock[:COLUMNS], strict=True)
        columns, runs = zip(*(_placed(column, (card,)) for column, card in row), strict=True)
        return Board.of(columns, self.stock[COLUMNS:], self.runs + "".join(runs))


def _placed(column: Column, cards: tuple[Card, ...]) -> tuple[Column, str]:
    """Returns the column with the cards added, and the suit of the run that they clear, or ""."""
    column = Column(column.down, column.up + cards)
    if len(column.up) >= FULL_RUN and run_length(column.up) == FULL_RUN:
        return column.without(FULL_RUN), suit_of(cards[0])
    return column, ""
