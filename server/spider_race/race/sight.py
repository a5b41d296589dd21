"""Who may see which cards."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol, TypeVar

from spider_race.race.room import Room


class Viewer(Protocol):
    player: str | None
    seat: str | None


AnyViewer = TypeVar("AnyViewer", bound=Viewer)


class Sight(NamedTuple):
    """What one viewer may see. Viewers with equal sights are sent the same message."""

    seat: str | None  # whose own board they see
    boards: bool  # whether they see everybody's face-up cards


def sees_boards(room: Room, player: str | None) -> bool:
    """This goes by who the viewer is, so a racer gains nothing from a spectator's socket."""
    race = room.race
    if not race.shows_cards:
        return False
    if race.kind.is_one_of_many:
        return player is not None and player == room.overseer
    entrant = race.entrants.get(player or "")
    if entrant and not entrant.ghost:
        return not entrant.is_playing
    is_host = player is not None and player == room.seating.host
    return is_host or race.options.watch == "cards"


def grouped_by_sight(room: Room, viewers: Iterable[AnyViewer]) -> dict[Sight, list[AnyViewer]]:
    groups: dict[Sight, list[AnyViewer]] = {}
    strangers, entrants, host = [], room.race.entrants, room.overseer or room.seating.host
    for viewer in viewers:
        player = viewer.player
        # Nearly all of a crowd has nothing to do with the race, and is judged once.
        if viewer.seat is None and player not in entrants and (player is None or player != host):
            strangers.append(viewer)
        else:
            groups.setdefault(Sight(viewer.seat, sees_boards(room, player)), []).append(viewer)
    if strangers:
        groups.setdefault(Sight(None, sees_boards(room, None)), []).extend(strangers)
    return groups
