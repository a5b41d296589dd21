"""Who is ahead, and for how many points. Every table on the server goes by `Ranking`."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Container, Iterable, Mapping
from typing import Generic, TypeVar

from msgspec import Struct

Rank = TypeVar("Rank", int, tuple[int, ...])  # lower is better

_RUN_WEIGHT = 100  # more than there are face-down cards


class Best(Struct, frozen=True, gc=False):
    """The best progress that a player has reached, and when they first reached it."""

    cleared: int
    hidden: int
    at_ms: int

    @property
    def rank(self) -> tuple[int, ...]:
        """Lower is better: most runs cleared, then fewest face-down cards, then earliest.

        A win is the best progress there is, so this also orders winners by their time. Stored
        leaderboards are indexed by these two numbers, so their values must stay as they are.
        """
        return self.hidden - _RUN_WEIGHT * self.cleared, self.at_ms

    def beats(self, other: "Best") -> bool:
        return self.rank < other.rank


class Ranking(Generic[Rank]):
    """The ranks of everybody in one contest."""

    def __init__(self, ranks: Iterable[Rank]) -> None:
        self._ranks: list[Rank] = sorted(ranks)

    def place(self, rank: Rank) -> int:
        """Exact ties share a place."""
        return 1 + bisect_left(self._ranks, rank)

    def points(self, rank: Rank) -> int:
        """Returns one point for every rival who is behind."""
        return len(self._ranks) - bisect_right(self._ranks, rank)


class Series:
    """The points in one room. A player who was removed gives and gets none, in any of its races."""

    __slots__ = ("_points_from", "players", "points")

    def __init__(self) -> None:
        self.players: set[str] = set()  # all who have raced, with a result that counts or not
        self.points: Counter[str] = Counter()
        self._points_from: dict[str, Counter[str]] = {}  # by the rival who was placed behind

    def add_race(self, places: Mapping[str, int], left_out: Container[str] = ()) -> None:
        self.players.update(places)
        counted = {player: place for player, place in places.items() if player not in left_out}
        ranking = Ranking(counted.values())
        for player, place in counted.items():
            self.points[player] += ranking.points(place)
            ahead = [rival for rival, theirs in counted.items() if theirs < place]
            self._points_from.setdefault(player, Counter()).update(ahead)

    def leave_out(self, player: str) -> None:
        self.points -= self._points_from.pop(player, Counter())
        del self.points[player]
