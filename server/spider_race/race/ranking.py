"""The order of players, and the points of a series. Nothing else on the server defines either."""

from collections import Counter
from collections.abc import Container, Iterable, Mapping

from msgspec import Struct

_RUN_WEIGHT = 100  # more than there are face-down cards


class Best(Struct, frozen=True, gc=False):
    """The best progress that a player has reached, and when they first reached it."""

    cleared: int
    hidden: int
    at_ms: int

    @property
    def rank(self) -> tuple[int, int]:
        """Lower is better: most runs cleared, then fewest face-down cards, then earliest.

        A win is the best progress there is, so this also orders winners by their time. Stored
        leaderboards are indexed by these two numbers, so their values must stay as they are.
        """
        return self.hidden - _RUN_WEIGHT * self.cleared, self.at_ms

    def beats(self, other: "Best") -> bool:
        return self.rank < other.rank


def place_among(best: Best, everybody: Iterable[Best]) -> int:
    """Exact ties share a place."""
    rank = best.rank
    return 1 + sum(other.rank < rank for other in everybody)


class Series:
    """The points in one room. A player who was removed gives and gets none, in any of its races."""

    __slots__ = ("_points_from", "points")

    def __init__(self) -> None:
        self.points: Counter[str] = Counter()
        self._points_from: dict[str, Counter[str]] = {}  # by the rival who was placed behind

    def add_race(self, places: Mapping[str, int], removed: Container[str] = ()) -> None:
        """A point for every rival placed behind."""
        counted = {player: place for player, place in places.items() if player not in removed}
        for rival, behind in counted.items():
            if ahead := [player for player, place in counted.items() if place < behind]:
                self.points.update(ahead)
                self._points_from.setdefault(rival, Counter()).update(ahead)

    def leave_out(self, player: str) -> None:
        self.points -= self._points_from.pop(player, Counter())
        del self.points[player]
