"""Positions, what they cost, and the few moves from each that are worth trying."""

from collections.abc import Callable
from typing import NamedTuple

from spider_race.engine.board import Board, Move
from spider_race.engine.cards import FULL_RUN
from spider_race.engine.game import Action
from spider_race.solver.piles import ON_OTHER_SUIT, Pile, Piles, codes_of, cost_at_bottom

CLEARED_RUN = -30
CLEARING_MOVE = -40  # a guess, so that such a move is sure to be looked at
FIRST_GAP = -20
FURTHER_GAP = -14


class Position(NamedTuple):
    cost: int  # lower is better
    piles: tuple[Pile, ...]
    cards: int  # on the table
    gaps: int
    parent: "Position | None"
    action: tuple[int, int, int] | None  # what led here from the parent; None is the deal

    def family(self) -> object:
        """Returns a key that similar positions share. The beam keeps only a few with each key."""
        return self.cards, self.gaps, *[pile.down for pile in self.piles]

    def line(self) -> list[Action]:
        actions: list[Action] = []
        position = self
        while position.parent:
            actions.append(Move(*position.action) if position.action else "deal")
            position = position.parent
        return actions[::-1]


# A move not yet made: what it should cost, the position, and the source, target and size.
Prospect = tuple[int, Position, int, int, int]
Prospector = Callable[[Position], list[Prospect]]


def _gap_cost(gaps: int) -> int:
    return FIRST_GAP + FURTHER_GAP * (gaps - 1) if gaps else 0


def _position(piles: list[Pile], cost: int, parent: Position | None) -> Position:
    cards = sum(len(pile.cards) for pile in piles)
    gaps = sum(not pile.cards for pile in piles)
    cost += sum(pile.cost for pile in piles) + _gap_cost(gaps)
    return Position(cost, tuple(piles), cards, gaps, parent, None)


def opening(board: Board, known: Piles) -> Position:
    piles = [known.of(codes_of(c.down + c.up), len(c.down)) for c in board.columns]
    return _position(piles, 0, None)


def dealt(position: Position, row: bytes, known: Piles) -> Position:
    pairs = zip(position.piles, row, strict=True)
    piles = [known.of(pile.cards + bytes([card]), pile.down) for pile, card in pairs]
    earned = position.cost - sum(pile.cost for pile in position.piles)
    after = _position(piles, earned, position)
    runs = (position.cards + len(row) - after.cards) // FULL_RUN
    return after._replace(cost=after.cost + CLEARED_RUN * runs)


def moved(prospect: Prospect, known: Piles, seen: set[tuple[Pile, ...]]) -> Position | None:
    """The position after the move, unless it has been seen."""
    cost, parent, source, target, size = prospect
    piles = list(parent.piles)
    lifted_from, put_on = piles[source], piles[target]
    piles[source] = left = known.of(lifted_from.cards[:-size], lifted_from.down)
    piles[target] = grown = known.of(put_on.cards + lifted_from.cards[-size:], put_on.down)
    key = tuple(piles)
    if key in seen:
        return None
    cards = parent.cards
    gaps = parent.gaps + (not left.cards) + (not grown.cards) - (not put_on.cards)
    if len(grown.cards) < len(put_on.cards) + size:
        cards -= FULL_RUN
        cost = parent.cost + CLEARED_RUN + _gap_cost(gaps) - _gap_cost(parent.gaps)
        cost += left.cost + grown.cost - lifted_from.cost - put_on.cost
    return Position(cost, key, cards, gaps, parent, (source, target, size))


def prospects(position: Position, most_gaps: int) -> list[Prospect]:
    """Lists the moves to try. A run is split only to make a longer one in its own suit."""
    cost, piles, gap_count = position.cost, position.piles, position.gaps
    columns = [(index, pile) for index, pile in enumerate(piles) if pile.run]
    gaps = [index for index, pile in enumerate(piles) if not pile.run][:most_gaps]
    opening_gap = _gap_cost(gap_count + 1) - _gap_cost(gap_count)
    filling_gap = _gap_cost(gap_count - 1) - _gap_cost(gap_count) if gaps else 0
    found: list[Prospect] = []
    for source, pile in columns:
        run, rank, top = pile.run, pile.rank, pile.top
        lifted = cost - pile.lift_saving + (opening_gap if pile.is_one_run else 0)
        for target, onto in columns:
            size = onto.rank - rank
            if not 0 < size <= run:
                continue
            if onto.top != top + size:
                if size == run:
                    found.append((lifted + ON_OTHER_SUIT, position, source, target, size))
            elif size + onto.run > run:
                clearing = CLEARING_MOVE if size + onto.run == FULL_RUN else 0
                after = (lifted if size == run else cost) + clearing
                found.append((after, position, source, target, size))
        if gaps and not pile.is_one_run:
            in_gap = lifted + cost_at_bottom(pile.base) + filling_gap
            found += [(in_gap, position, source, gap, run) for gap in gaps]
    return found


def gap_fillings(position: Position) -> list[Prospect]:
    """Lists the moves that fill a gap before a deal: any part of a run, but not a whole column."""
    gaps = [index for index, pile in enumerate(position.piles) if not pile.run]
    filled = position.cost + _gap_cost(len(gaps) - 1) - _gap_cost(len(gaps))
    found: list[Prospect] = []
    for source, pile in enumerate(position.piles):
        for size in range(1, min(pile.run, len(pile.cards) - 1) + 1):
            saving = pile.lift_saving if size == pile.run else 0
            cost = filled - saving + cost_at_bottom(pile.cards[-size])
            found += [(cost, position, source, gap, size) for gap in gaps[: 1 if gaps[2:] else 2]]
    return found
