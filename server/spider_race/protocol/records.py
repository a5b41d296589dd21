"""A race's record: its standings at any time, and its deal and actions once it is over."""

from collections.abc import Container
from typing import Literal

from msgspec import Struct, field

from spider_race.engine.deck import Deck
from spider_race.protocol.messages import OfAKind, OptionsView, kind_fields
from spider_race.protocol.standings import Standing, for_anybody, standing_of
from spider_race.protocol.views import options_view
from spider_race.race.deal import Solution
from spider_race.race.ghosts import Timeline
from spider_race.race.race import Phase, Race
from spider_race.race.seating import HIDDEN_NAME
from spider_race.strategy.grading import Grade

REMOVED_NAME = "Removed player"


class RaceSummary(OfAKind):
    """What anybody may know of a race at any time."""

    id: str
    phase: Phase
    suits: int
    options: OptionsView
    commitment: str | None
    chosen: bool
    standings: list[Standing]
    removed: list[str] = field(
        default_factory=list
    )  # by the room's host; they keep their places, without their names
    struck: list[str] = field(default_factory=list)  # by the operator

    def hide_names_of(self, removed: Container[str], hidden: Container[str]) -> None:
        """A player may have been removed for the name itself."""
        for standing in self.standings:
            if standing.player in removed:
                standing.name = REMOVED_NAME
                self.removed.append(standing.player)
            elif standing.player in hidden:
                standing.name = HIDDEN_NAME


class EventView(Struct):
    time_ms: int
    type: Literal["resign", "call_time"]
    player: str


class RaceRecord(RaceSummary, kw_only=True):
    """Only of a race that is over."""

    seed: str | None
    cards: Deck
    solution: Solution | None
    grade: Grade | None
    actions: dict[str, Timeline]
    events: list[EventView]


def summary_view(race: Race) -> RaceSummary:
    return RaceSummary(
        id=race.id,
        phase=race.phase,
        **kind_fields(race.kind),
        suits=race.options.suits,
        options=options_view(race),
        commitment=race.deal.commitment,
        chosen=race.deal.chosen,
        standings=for_anybody(
            [standing_of(each, race) for each in race.entrants.values()], race.private_ghosts
        ),
    )


class Result(Standing, kw_only=True):
    """How one player did in a finished race, for a list of such races."""

    race: str
    kind: str
    suits: int
    date: str | None = None
    rated: bool = False
    is_contest: bool  # whether the place counts
    ended_at: int
