"""A position on the table. Boards never change, so a list of them is an undo history."""

from collections.abc import Iterator
from typing import NamedTuple, Self

from spider_race.engine.cards import FULL_RUN, Card, fits, run_length, suit_of
from spider_race.engine.deck import DECK_SIZE, Deck
from spider_race.refusal import Refusal

COLUMNS = 10
OPENING_CARDS = 54
RUNS_TO_WIN = DECK_SIZE // FULL_RUN


class Move(NamedTuple):
    source: int
    target: int
    size: int = 1


class Column(NamedTuple):
    """Both parts list the covered card first. Only an empty column has no face-up card."""

    down: tuple[Card, ...]
    up: tuple[Card, ...]

    def without(self, size: int) -> "Column":
        if size < len(self.up):
            return Column(self.down, self.up[:-size])
        return Column(self.down[:-1], self.down[-1:])


class Board(NamedTuple):
    columns: tuple[Column, ...]
    stock: tuple[Card, ...]
    runs: str = ""  # the suit of each cleared run

    @classmethod
    def opening(cls, deck: Deck) -> Self:
        piles = (deck[index:OPENING_CARDS:COLUMNS] for index in range(COLUMNS))
        return cls(tuple(Column(pile[:-1], pile[-1:]) for pile in piles), deck[OPENING_CARDS:])

    @property
    def cleared(self) -> int:
        return len(self.runs)

    @property
    def hidden(self) -> int:
        return sum(len(column.down) for column in self.columns)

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
        if move.size > run_length(cards):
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
        source = columns[move.source]
        columns[move.source] = source.without(move.size)
        columns[move.target], run = _placed(columns[move.target], source.up[-move.size :])
        return Board(tuple(columns), self.stock, self.runs + run)

    def dealt(self) -> "Board":
        row = zip(self.columns, self.stock[:COLUMNS], strict=True)
        placed = [_placed(column, (card,)) for column, card in row]
        runs = "".join(run for _, run in placed)
        return Board(tuple(column for column, _ in placed), self.stock[COLUMNS:], self.runs + runs)


def _placed(column: Column, cards: tuple[Card, ...]) -> tuple[Column, str]:
    """The column with the cards on it, and the suit of the run that this cleared, if any."""
    column = Column(column.down, column.up + cards)
    if run_length(column.up) == FULL_RUN:
        return column.without(FULL_RUN), suit_of(cards[0])
    return column, ""
