"""The order of players, and the points of a series. Nothing else on the server defines either."""

from collections import Counter
from collections.abc import Iterable, Mapping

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


def series_points(places: Mapping[str, int]) -> Counter[str]:
    """What one race gives each of its players: a point for every rival placed behind."""
    return Counter(
        {player: sum(other > own for other in places.values()) for player, own in places.items()}
    )
