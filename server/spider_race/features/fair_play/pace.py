"""Detects cards that are turned faster than anybody can look at them.

The check reads milestones, which a race keeps anyway. So a turn or deal counts only if it takes the
game further than it has been. Auto-finish, redo and the steps of one drag are fast, but never do
that.
"""

from collections.abc import Sequence

from spider_race.race.entrant import Milestone

IN_A_ROW = 15
FASTEST_MS = 350  # for each new card of such a stretch, on average


def fastest_pace_ms(milestones: Sequence[Milestone]) -> int | None:
    """Returns the mean time a card in the quickest stretch, or None if the game is too short."""
    opening = milestones[0]
    times_ms, hidden, stock = [0], opening.hidden, opening.stock
    for milestone in milestones:
        if milestone.hidden < hidden or milestone.stock < stock:
            times_ms.append(milestone.time_ms)
            hidden, stock = min(hidden, milestone.hidden), milestone.stock
    spans = (last - first for first, last in zip(times_ms, times_ms[IN_A_ROW:], strict=False))
    return min((span // IN_A_ROW for span in spans), default=None)


def is_too_fast(milestones: Sequence[Milestone]) -> bool:
    pace_ms = fastest_pace_ms(milestones)
    return pace_ms is not None and pace_ms < FASTEST_MS
