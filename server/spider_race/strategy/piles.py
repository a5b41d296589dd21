"""Columns as the planner holds them, each with its cost and its moves worked out once."""

from itertools import pairwise
from math import sqrt
from random import Random
from typing import NamedTuple

from spider_race.engine.cards import FULL_RUN, RANK_OF, SUITS, suit_of
from spider_race.strategy.view import SeenColumn
from spider_race.strategy.weights import Weights

# A card's code is its rank, plus this for each suit. So `under == card + 1` means "in suit".
_SUIT_STEP = 16
_KING = FULL_RUN - 1
NO_CARD = -1


class Lift(NamedTuple):
    """Cards that can be taken off a pile together."""

    cards: bytes
    onto_rank: int
    onto_card: int | None  # for part of a run: the one card that it may go onto
    left: "Pile"


class Pile:
    """Only the face-up `cards` are known. A pile with `down` and no cards is *blind*."""

    __slots__ = ("cards", "cost", "down", "grown", "is_blind", "key", "lifts", "rank", "top")

    def __init__(self, cards: bytes, down: int, cost: int, key: int) -> None:
        self.cards = cards
        self.down = down
        self.cost = cost
        self.key = key
        self.is_blind = bool(down and not cards)
        self.top = cards[-1] if cards else NO_CARD
        self.rank = self.top % _SUIT_STEP if cards else NO_CARD
        self.lifts: list[Lift] | None = None
        self.grown: dict[bytes, tuple[Pile, bool]] = {}

    @property
    def joins(self) -> int:
        """How many of its cards lie on the next one of their suit."""
        return sum(under == card + 1 for under, card in pairwise(self.cards))


class Piles:
    """Makes each pile once. A position's key is the sum of its piles' keys, in any order."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self._known: dict[tuple[bytes, int], Pile] = {}
        self._keys = Random(0)
        self.gap = self._pile(b"", 0)

    def of(self, column: SeenColumn) -> Pile:
        codes = (RANK_OF[card] + _SUIT_STEP * SUITS.index(suit_of(card)) for card in column.up)
        return self._pile(bytes(codes), column.down)

    def lifts_of(self, pile: Pile) -> list[Lift]:
        cards, run = pile.cards, _run_length(pile.cards)
        pile.lifts = [
            Lift(
                cards[-size:],
                onto_rank=pile.rank + size,
                onto_card=pile.top + size if size < run else None,
                left=self._pile(cards[:-size], pile.down),
            )
            for size in range(1, run + 1)
        ]
        return pile.lifts

    def grow(self, pile: Pile, cards: bytes) -> tuple[Pile, bool]:
        """The pile with those cards on it, and whether they have cleared a run."""
        joined = pile.cards + cards
        clears = len(joined) >= FULL_RUN and _run_length(joined) == FULL_RUN
        pile.grown[cards] = self._pile(joined[:-FULL_RUN] if clears else joined, pile.down), clears
        return pile.grown[cards]

    def release(self) -> None:
        """Breaks the cycles between piles, which otherwise only a full collection would free."""
        for pile in self._known.values():
            pile.grown.clear()

    def _pile(self, cards: bytes, down: int) -> Pile:
        pile = self._known.get((cards, down))
        if pile is None:
            cost = round(_cost(cards, down, self.weights))
            pile = self._known[cards, down] = Pile(cards, down, cost, self._keys.getrandbits(56))
        return pile


def _run_length(cards: bytes) -> int:
    length = min(1, len(cards))
    while length < len(cards) and cards[-length - 1] == cards[-length] + 1:
        length += 1
    return length


def _cost(cards: bytes, down: int, weights: Weights) -> float:
    if cards:
        return _cost_face_down(down, weights) + _cost_face_up(cards, down, weights)
    return _cost_face_down(down - 1, weights) + weights.unknown_card if down else 0


def _cost_face_down(down: int, weights: Weights) -> float:
    if not down:
        return 0
    cost = weights.face_down * down + weights.face_down_squared * down * down
    return cost + weights.any_face_down + weights.one_face_down * (down == 1)


def _cost_face_up(cards: bytes, down: int, weights: Weights) -> float:
    foot = cards[0] % _SUIT_STEP
    cost, breaks, runs, length, stacked = 0.0, 0, 1, 1, 0
    kings = int(down > 0 and foot == _KING)
    for under, card in pairwise(cards):
        if under == card + 1:
            length += 1
            continue
        cost += weights.run_squared * length * length
        runs, length, rank, under_rank = runs + 1, 1, card % _SUIT_STEP, under % _SUIT_STEP
        if under_rank == rank + 1:
            cost += weights.other_suit + weights.other_suit_by_rank * rank
            stacked += 1
        else:
            cost += weights.wrong_rank + weights.not_lower * (rank >= under_rank)
            breaks, stacked, kings = breaks + 1, 0, kings + (rank == _KING)
    cost += weights.run_squared * length * length + weights.breaks_squared * breaks * breaks
    cost += weights.king_on_cards * kings + weights.king_by_face_down * (kings > 0) * down
    cost += weights.ace_on_top * (cards[-1] % _SUIT_STEP == 0)
    cost += weights.depth_root * sqrt(runs + down)
    if down or breaks:
        cost += weights.stacked_on_top * stacked
    if down:
        return cost + weights.on_face_down + weights.run_over_face_down * runs
    if foot != _KING:
        cost += weights.foot_not_king + weights.foot_by_rank * foot
    return cost + weights.one_run * (runs == 1) + weights.no_break * (breaks == 0)
