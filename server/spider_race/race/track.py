"""A timeline's numbers after each action, worked out once and shared by any number of ghosts."""

from array import array
from bisect import bisect_right
from dataclasses import dataclass

# A standing's numbers: cleared, hidden, stock, moves, undos, hints and score.
Figures = tuple[int, ...]

_WIDTH = 7


@dataclass(frozen=True, slots=True)
class Track:
    times_ms: "array[int]"  # of each action
    figures: "array[int]"  # at the start and after each action, in one row
    milestones: tuple[int, ...]  # how many actions lead to each improvement

    @property
    def size(self) -> int:
        """The memory that the track takes, roughly, in bytes."""
        return 1000 + 8 * len(self.times_ms) + 2 * len(self.figures)

    def figures_after(self, count: int) -> Figures:
        return tuple(self.figures[count * _WIDTH : (count + 1) * _WIDTH])

    def count_by(self, clock_ms: float) -> int:
        return bisect_right(self.times_ms, clock_ms)

    def milestones_within(self, after: int, until: int) -> tuple[int, ...]:
        marks = self.milestones
        return marks[bisect_right(marks, after) : bisect_right(marks, until)]
