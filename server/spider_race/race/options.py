"""The rules of a room that a host may choose. Other rooms get them from their feature."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from spider_race.engine.game import UndoRule
from spider_race.strategy.grading import Grade
from spider_race.strategy.levels import Level

Watch = Literal["cards", "standings"]
StartRule = Literal["ready", "host"]

MOST_SEATS = 32
LONGEST_LIMIT_S = 7200
LONGEST_TITLE = 60
_TIME_LIMIT_S_BY_SUITS = {1: 20 * 60, 2: 40 * 60, 4: 60 * 60}


@dataclass(frozen=True)
class Options:
    suits: int = 1
    seats: int = 8
    listed: bool = False
    watch: Watch = "standings"
    hints: int | None = 3
    undo: UndoRule = "free"
    countdown_s: int = 5
    time_limit_s: int | None = None  # with None, it depends on the suits
    bots: Sequence[Level] = ()
    start: StartRule = "ready"  # when everybody is ready, or when the host says
    title: str | None = None
    shows_invite: bool = False  # to spectators too
    grade: Grade | None = None  # of the deals that the server picks; None for any

    @property
    def limit_s(self) -> int:
        return self.time_limit_s or _TIME_LIMIT_S_BY_SUITS[self.suits]

    def differ_only_in_looks(self, other: "Options") -> bool:
        """Whether only the title or `shows_invite` differs, which nobody need agree to."""
        alike = replace(other, title=self.title, shows_invite=self.shows_invite)
        return self != other and self == alike
