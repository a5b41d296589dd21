"""A beam search in stages: one before each deal, and one after the last.

Each stage keeps the cheapest positions. The cost counts cards that don't lie on the next rank of
their own suit.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from operator import itemgetter

from spider_race.engine.board import COLUMNS, Board
from spider_race.engine.game import Action
from spider_race.solver.piles import Pile, Piles, codes_of
from spider_race.solver.positions import (
    Position,
    Prospector,
    dealt,
    gap_fillings,
    moved,
    opening,
    prospects,
)

_IDLE_LAYERS = 10  # a stage ends after this many layers with no new best
_POSITIONS_PER_WIDTH = 150

_by_cost = itemgetter(0)


class Beam:
    """A deterministic search: a board and a width give the same answer, unless `stop` ends it."""

    def __init__(self, width: int, stop: Callable[[], bool]) -> None:
        self._width = width
        self._stop = stop
        self._known = Piles()

    def search(self, board: Board) -> list[Action] | None:
        beam = [opening(board, self._known)]
        stock = codes_of(board.stock)
        for start in range(0, len(stock), COLUMNS):
            reached = self._explore(beam, is_last=False)
            row = stock[start : start + COLUMNS]
            beam = [dealt(position, row, self._known) for position in self._ready_to_deal(reached)]
        reached = self._explore(beam, is_last=True)
        return next((position.line() for position in reached if not position.cards), None)

    def _explore(self, beam: list[Position], *, is_last: bool) -> list[Position]:
        """Every position that moves alone reach from the beam, within the stage's bounds."""
        # With no deal to come all gaps are alike, and more patience and variety pay.
        generosity = 2 if is_last else 1
        prospector = partial(prospects, most_gaps=1 if is_last else COLUMNS)
        per_family = generosity * max(2, self._width // 10)
        fewest_cards = 0 if is_last else COLUMNS  # with fewer, there could be no deal
        reached, seen = list(beam), {position.piles for position in beam}
        best, idle = min((position.cost for position in beam), default=0), 0
        while (
            idle < generosity * _IDLE_LAYERS and len(reached) < _POSITIONS_PER_WIDTH * self._width
        ):
            beam = self._next_layer(beam, prospector, seen, per_family, fewest_cards)
            reached += beam
            if not beam or any(not position.cards for position in beam):
                break
            lowest = min(position.cost for position in beam)
            best, idle = (lowest, 0) if lowest < best else (best, idle + 1)
        return reached

    def _next_layer(
        self,
        beam: list[Position],
        prospector: Prospector,
        seen: set[tuple[Pile, ...]],
        per_family: int,
        fewest_cards: int,
    ) -> list[Position]:
        """Returns the cheapest next positions. All moves are costed, but only the best made."""
        if self._stop():
            return []
        layer: list[Position] = []
        families: dict[object, int] = {}
        for prospect in sorted([p for parent in beam for p in prospector(parent)], key=_by_cost):
            position = moved(prospect, self._known, seen)
            if position is None or position.cards < fewest_cards:
                continue
            family = position.family()
            kin = families.get(family, 0)
            if kin < per_family:
                families[family] = kin + 1
                seen.add(position.piles)
                layer.append(position)
                if len(layer) == self._width:
                    break
        return layer

    def _ready_to_deal(self, reached: list[Position]) -> list[Position]:
        most = max(1, self._width // 2)
        beam = _best_of_each_family(reached, most, max(1, most // 10))
        ready: list[Position] = []
        seen: set[tuple[Pile, ...]] = set()
        while beam:
            ready += [position for position in beam if not position.gaps]
            with_gaps = [position for position in beam if position.gaps]
            beam = self._next_layer(with_gaps, gap_fillings, seen, self._width, COLUMNS)
        return sorted(ready, key=_by_cost)[: 2 * most]


def _best_of_each_family(positions: Iterable[Position], most: int, each: int) -> list[Position]:
    chosen: list[Position] = []
    families: Counter[object] = Counter()
    for position in sorted(positions, key=_by_cost):
        families[position.family()] += 1
        if families[position.family()] <= each:
            chosen.append(position)
            if len(chosen) == most:
                break
    return chosen
