"""The rooms that a tournament opens."""

from dataclasses import dataclass
from typing import Any

from spider_race.features.tournaments.rules import TournamentRules
from spider_race.race.kind import Kind, Seal
from spider_race.race.options import Options

HEAT_SEATS = 8
# The sprint's own clock ends its races, as resignations. Their limit must not come first.
_SPARE_S = 600


def seal_key(tournament_id: str, round_number: int) -> str:
    """Returns the key that seals a round's deal. All deals of a sprint use that of round 1."""
    return f"tournament {tournament_id} {round_number}"


@dataclass(frozen=True)
class TournamentKind(Kind):
    is_one_of_many = True

    tournament: str = ""
    number: int = 0  # of the round, or of the deal in a sprint
    is_listed: bool = False

    @property
    def public_fields(self) -> dict[str, Any]:
        return {"tournament": self.tournament}

    @property
    def is_among_strangers(self) -> bool:
        return self.is_listed


@dataclass(frozen=True)
class Heat(TournamentKind):
    name = "heat"

    def seal(self, suits: int) -> Seal:
        return Seal(seal_key(self.tournament, self.number), until=0)


@dataclass(frozen=True)
class SprintDeal(TournamentKind):
    name = "sprint"
    is_contest = False

    def seal(self, suits: int) -> Seal:
        return Seal(seal_key(self.tournament, 1), until=0)


def room_options(rules: TournamentRules, countdown_s: int) -> Options:
    return Options(
        suits=rules.suits,
        seats=1 if rules.is_sprint else HEAT_SEATS,
        hints=rules.hints,
        undo=rules.undo,
        countdown_s=countdown_s,
        time_limit_s=rules.limit_s + (_SPARE_S if rules.is_sprint else 0),
        title=rules.name,
        grade=rules.grade,
    )
