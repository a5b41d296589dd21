"""Columns as the search holds them: cards are bytes, and equal columns are one object."""

from collections.abc import Iterable
from itertools import pairwise

from spider_race.engine.cards import FULL_RUN, RANK_OF, SUITS, Card, suit_of

# A card's code is its rank, plus this for each suit. So `under == card + 1` means "in suit".
SUIT_STEP = 16
KING = FULL_RUN - 1

# What it costs for a card to lie where it does. A sequence of mixed suits costs most: it looks
# tidy to a person, but it has used up a place to move to and must be taken apart all the same.
ON_OTHER_SUIT = 30
ON_WRONG_RANK = 24
AT_THE_BOTTOM = 8
FACE_DOWN = 2


def codes_of(cards: Iterable[Card]) -> bytes:
    return bytes(RANK_OF[card] + SUIT_STEP * SUITS.index(suit_of(card)) for card in cards)


def cost_on(under: int, card: int) -> int:
    if under == card + 1:
        return 0
    return ON_OTHER_SUIT if under % SUIT_STEP == card % SUIT_STEP + 1 else ON_WRONG_RANK


def cost_at_bottom(card: int) -> int:
    return 0 if card % SUIT_STEP == KING else AT_THE_BOTTOM


class Pile:
    """A column, with everything that the search needs to know about it computed once."""

    __slots__ = ("base", "cards", "cost", "down", "is_one_run", "lift_saving", "rank", "run", "top")

    def __init__(self, cards: bytes, down: int) -> None:
        self.cards = cards
        self.down = down
        self.run = self.cost = 0
        if not cards:
            return
        run = 1
        while run < len(cards) - down and cards[-run - 1] == cards[-run] + 1:
            run += 1
        self.run = run
        self.top = cards[-1]
        self.rank = self.top % SUIT_STEP
        self.base = cards[-run]  # the top run's highest card
        self.is_one_run = run == len(cards)
        links = sum(cost_on(under, card) for under, card in pairwise(cards))
        self.cost = cost_at_bottom(cards[0]) + links + FACE_DOWN * down
        if self.is_one_run:
            self.lift_saving = cost_at_bottom(self.base)
        else:
            turns_card = run == len(cards) - down
            self.lift_saving = cost_on(cards[-run - 1], self.base) + FACE_DOWN * turns_card


class Piles:
    """Makes each pile once, so that positions compare and hash by identity."""

    def __init__(self) -> None:
        self._known: dict[tuple[bytes, int], Pile] = {}

    def of(self, cards: bytes, down: int) -> Pile:
        """Returns the shared pile, after turning its last card up and removing any full run."""
        pile = self._known.get((cards, down))
        if pile is None:
            if cards and down >= len(cards):
                pile = self.of(cards, len(cards) - 1)
            else:
                pile = Pile(cards, down if cards else 0)
                if pile.run == FULL_RUN:
                    pile = self.of(cards[:-FULL_RUN], down)
            self._known[cards, down] = pile
        return pile
