"""Decks stacked so that a known line of play reaches a wanted position."""

from collections import Counter
from itertools import count
from typing import NamedTuple

from spider_race.engine.board import Move
from spider_race.engine.cards import RANKS, SUITS
from spider_race.engine.deck import deck_of
from tests.support.boards import hinted_line


class Stacked(NamedTuple):
    cards: list[str]
    line: list


def filled_deck(placed, suits=1):
    """A whole deck with these cards at these positions."""
    spare = Counter(deck_of("filling", suits)) - Counter(placed.values())
    filling = iter(sorted(spare.elements()))
    return [placed.get(position) or next(filling) for position in range(104)]


def stacked(deals=5, runs=8, suits=1):
    """The line deals first, then builds each run on a king, one card at a time."""
    piles = [list(range(column, 54, 10)) for column in range(10)]
    for position in range(54, 54 + 10 * deals):
        piles[(position - 54) % 10].append(position)
    placed, line = {}, ["deal"] * deals
    for run in range(runs):
        suit = SUITS[run % suits]
        base = min((c for c in range(10) if piles[c]), key=lambda c: len(piles[c]))
        placed[piles[base].pop()] = f"K{suit}"
        for rank in reversed(RANKS[:-1]):
            source = max((c for c in range(10) if c != base), key=lambda c: len(piles[c]))
            placed[piles[source].pop()] = rank + suit
            line.append(Move(source, base))
    return Stacked(filled_deck(placed, suits), line)


WINNABLE = stacked()
# The first move turns a card, and the twelfth clears a run and turns two.
QUICK_RUN = stacked(deals=0, runs=1)
# Its line moves all of column 4 onto the king of column 0.
WITH_A_GAP = Stacked(
    filled_deck({50: "KS", 44: "QS", 34: "JS", 24: "TS", 14: "9S", 4: "8S"}), [Move(4, 0)] * 5
)


# Every card that is ever face up has an even rank, until the last deal buries them under odd ones.
_EVEN = [f"{rank}S" for rank in "2468TQ" for _ in range(8)]
_EVER_UP = dict(zip(range(44, 104), [*_EVEN, *["KS"] * 2, *["AS"] * 5, *["KS"] * 5], strict=True))
HOPELESS = filled_deck(_EVER_UP)


def showing(*tops, suits=4):
    """A deck whose opening has these face-up cards, from the left."""
    positions = [*range(50, 54), *range(44, 50)]
    return filled_deck(dict(zip(positions, tops, strict=False)), suits)


def column_of_thirty():
    """Column 4 ends with four cards face down and 26 face up, and its last card fits column 5."""
    piles = [list(range(column, 54, 10)) for column in range(10)]
    placed, line = {44: "KS"}, []

    def build(cards):
        for card in cards:
            source = max((c for c in range(10) if c != 4), key=lambda c: len(piles[c]))
            placed[piles[source].pop()] = card
            line.append(Move(source, 4))

    build(f"{rank}H" for rank in reversed(RANKS[:-1]))
    for column in range(10):
        piles[column].append(54 + column)
    placed[58] = "KS"
    line.append("deal")
    build(f"{rank}S" for rank in reversed(RANKS[1:-1]))
    return Stacked(filled_deck(placed | {68: "7H", 69: "8H"}, suits=2), [*line, "deal"])


def ending_without_a_useful_move():
    for number in count():
        deck = deck_of(f"stuck-{number}", 2)
        line, board = hinted_line(deck)
        if not board.is_won and any(board.legal_moves()):
            return Stacked(list(deck), line)
    raise AssertionError


# Its line leaves 8S 7H on the 9H of column 0. Column 3 then shows 9S, and column 4 shows 8H.
MIXED_PILE = Stacked(
    filled_deck({50: "9H", 51: "8S", 52: "7H", 53: "9S", 44: "8H", 41: "KH", 42: "KH"}, suits=2),
    [Move(1, 0), Move(2, 0)],
)
