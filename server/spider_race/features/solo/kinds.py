from dataclasses import dataclass

from spider_race.race.kind import Kind
from spider_race.race.options import Options


@dataclass(frozen=True)
class Practice(Kind):
    """A game alone, which waits for its player."""

    name = "practice"
    is_contest = False
    clock_waits = True

    def rematch(self) -> Kind:
        return self


@dataclass(frozen=True)
class Challenge(Kind):
    """One player against the ghosts of the race that is its `source`."""

    name = "ghost"


def practice_options(suits: int) -> Options:
    return Options(suits, seats=1, hints=None, countdown_s=0)


def challenge_options(source: Options) -> Options:
    """The same rules at the table as the ghosts had."""
    return Options(
        source.suits,
        seats=1,
        hints=source.hints,
        undo=source.undo,
        countdown_s=3,
        time_limit_s=source.time_limit_s,
    )
