from dataclasses import dataclass
from typing import Any

from spider_race.race.kind import Kind
from spider_race.race.options import Options

READY_WITHIN_MS = 30_000


@dataclass(frozen=True)
class QuickMatch(Kind):
    """A room for two strangers. Its first race is rated, and rematches aren't."""

    name = "match"
    joined_by = "matching"
    first_win_calls_time = True
    grades = ("easy", "normal")

    rated: bool = False

    @property
    def public_fields(self) -> dict[str, Any]:
        return {"rated": self.rated}

    @property
    def is_among_strangers(self) -> bool:
        return self.rated

    @property
    def ready_within_ms(self) -> int | None:
        return READY_WITHIN_MS if self.rated else None

    def rematch(self) -> Kind:
        return QuickMatch(rated=False)


def match_options(suits: int) -> Options:
    return Options(suits, seats=2)


def is_rated(kind: Kind) -> bool:
    return isinstance(kind, QuickMatch) and kind.rated
