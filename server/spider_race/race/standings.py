"""What everybody may know of each player: numbers, and never a card."""

from typing import Any

from spider_race.engine.deck import deck_of
from spider_race.engine.game import Game
from spider_race.race.entrant import Entrant, Status
from spider_race.race.race import Phase, Race
from spider_race.race.room import Room
from spider_race.race.seating import Seat

Json = dict[str, Any]

_ANY_DECK = deck_of("", 1)  # all games have the same numbers until their first move


def standing_of(entrant: Entrant, race: Race) -> Json:
    game, best = entrant.game, entrant.best
    not_begun = race.phase is Phase.COUNTDOWN and entrant.is_playing
    return {
        "player": entrant.player,
        "name": entrant.name,
        "status": Status.READY if not_begun else entrant.status,
        "cleared": game.board.cleared,
        "hidden": game.board.hidden,
        "stock": game.board.deals_left,
        "moves": game.moves,
        "undos": game.undos,
        "hints": game.hints,
        "score": game.score,
        "best": {"cleared": best.cleared, "hidden": best.hidden, "at_ms": best.at_ms},
        "time_ms": entrant.time_ms,
        "place": race.place_of(entrant),
    }


def live_standing_of(entrant: Entrant, room: Room) -> Json:
    standing = standing_of(entrant, room.race)
    seat = room.seating.seats.get(entrant.player)
    standing["online"] = seat is not None and seat.is_online
    return standing


def standings_of(room: Room) -> list[Json]:
    """Those seated to play while in the lobby, and from then on those in the race."""
    if room.race.phase is Phase.LOBBY:
        return [_lobby_standing(seat, room) for seat in room.seating.players]
    return [live_standing_of(entrant, room) for entrant in room.race.entrants.values()]


def _lobby_standing(seat: Seat, room: Room) -> Json:
    unplayed = Entrant(seat.player, seat.name, Game(_ANY_DECK))
    status = Status.READY if seat.is_ready else Status.WAITING
    return live_standing_of(unplayed, room) | {"status": status}
