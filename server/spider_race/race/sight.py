"""Who may see which cards."""

from typing import NamedTuple

from spider_race.race.room import Room


class Sight(NamedTuple):
    """What one viewer may see. Viewers with equal sights are sent the same message."""

    seat: str | None  # whose own board they see
    boards: bool  # whether they see everybody's face-up cards


def sees_boards(room: Room, player: str | None) -> bool:
    """This goes by who the viewer is, so a racer gains nothing from a spectator's socket."""
    race = room.race
    if not race.shows_cards:
        return False
    entrant = race.entrants.get(player or "")
    if entrant and not entrant.ghost:
        return not entrant.is_playing
    is_host = player is not None and player == room.seating.host
    return is_host or race.options.spectators_see == "cards"
