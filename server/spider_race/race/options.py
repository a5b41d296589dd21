"""The rules that a host chooses for a room."""

from dataclasses import dataclass
from typing import Literal

from spider_race.engine.game import UndoRule

Watch = Literal["cards", "standings"]

MOST_SEATS = 32
_TIME_LIMIT_S_BY_SUITS = {1: 20 * 60, 2: 40 * 60, 4: 60 * 60}


@dataclass(frozen=True)
class Options:
    suits: int = 1
    seats: int = 8
    watch: Watch = "cards"
    hints: int | None = 3
    undo: UndoRule = "free"
    countdown_s: int = 5
    time_limit_s: int | None = None  # None follows the suits, also when those change

    @property
    def limit_s(self) -> int:
        return self.time_limit_s or _TIME_LIMIT_S_BY_SUITS[self.suits]

    @property
    def fewest_players(self) -> int:
        return min(2, self.seats)
