"""The rules that a host chooses for a room."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, Self

from spider_race.engine.game import UndoRule
from spider_race.race.ghosts import Pace

Watch = Literal["cards", "standings"]
Kind = Literal["race", "match", "ghost", "practice", "daily"]

MOST_SEATS = 32
LONGEST_LIMIT_S = 7200
_TIME_LIMIT_S_BY_SUITS = {1: 20 * 60, 2: 40 * 60, 4: 60 * 60}


@dataclass(frozen=True)
class Options:
    suits: int = 1
    seats: int = 8
    listed: bool = False
    watch: Watch | None = None  # None follows `listed`
    hints: int | None = 3
    undo: UndoRule = "free"
    countdown_s: int = 5
    time_limit_s: int | None = None  # None follows the suits, also when those change
    bots: Sequence[Pace] = ()
    kind: Kind = "race"
    rated: bool = False
    day: str | None = None  # of a daily
    source: str | None = None  # the race whose ghosts are raced

    @classmethod
    def practice(cls, suits: int) -> Self:
        return cls(suits, seats=1, hints=None, countdown_s=0, kind="practice")

    @classmethod
    def daily(cls, suits: int, day: str) -> Self:
        rules = cls(suits, seats=1, watch="standings", countdown_s=0, time_limit_s=LONGEST_LIMIT_S)
        return replace(rules, kind="daily", day=day)

    @classmethod
    def match(cls, suits: int) -> Self:
        return cls(suits, seats=2, watch="standings", kind="match", rated=True)

    def challenge_to(self, race_id: str) -> "Options":
        """The same rules at the table, for one player against that race's ghosts."""
        rules = Options(self.suits, seats=1, hints=self.hints, undo=self.undo, countdown_s=3)
        return replace(rules, time_limit_s=self.time_limit_s, kind="ghost", source=race_id)

    @property
    def is_solo(self) -> bool:
        return self.kind in ("ghost", "practice", "daily")

    @property
    def spectators_see(self) -> Watch:
        return self.watch or ("standings" if self.listed else "cards")

    @property
    def is_hosted(self) -> bool:
        """Any other room is the server's: it has no host, and its invite admits nobody."""
        return self.kind == "race"

    @property
    def limit_s(self) -> int | None:
        if self.kind == "practice":
            return None
        return self.time_limit_s or _TIME_LIMIT_S_BY_SUITS[self.suits]
