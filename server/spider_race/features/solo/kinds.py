from dataclasses import dataclass
from math import ceil
from typing import Any

from spider_race.race.kind import Kind
from spider_race.race.options import Options
from spider_race.strategy.grading import Grade

LONGEST_CHALLENGE_S = 24 * 3600


@dataclass(frozen=True)
class Practice(Kind):
    """A game for one player, whose clock stops while they are away."""

    name = "practice"
    is_contest = False
    clock_waits = True
    shows_plans = True

    def rematch(self) -> Kind:
        return self


@dataclass(frozen=True)
class Challenge(Kind):
    """One player against the ghosts of the race that is its `source`."""

    name = "ghost"

    source: str = ""

    @property
    def public_fields(self) -> dict[str, Any]:
        return {"source": self.source}


def practice_options(suits: int, grade: Grade | None = None) -> Options:
    return Options(suits, seats=1, hints=None, countdown_s=0, grade=grade)


def challenge_options(source: Options, untimed_ms: int = 0) -> Options:
    """Returns options with the same rules at the table as the ghosts had.

    If they had no time limit, `untimed_ms` is how long they played, and the limit is twice that.
    """
    ample_s = min(LONGEST_CHALLENGE_S, 60 * ceil(2 * untimed_ms / 60_000))
    return Options(
        source.suits,
        seats=1,
        hints=source.hints,
        undo=source.undo,
        countdown_s=3,
        time_limit_s=max(source.limit_s, ample_s),
    )
