"""What everybody may know of each player: numbers, and never a card."""

from collections.abc import Collection

from msgspec import UNSET, Struct, UnsetType

from spider_race.engine.deck import deck_of
from spider_race.engine.game import Game
from spider_race.race.entrant import Entrant, Status
from spider_race.race.ghosts import Bot, Ghost, bot_ghost
from spider_race.race.race import Phase, Race
from spider_race.race.ranking import Best
from spider_race.race.room import Room

_ANY_GAME = Game(deck_of("", 1))  # all games have the same numbers until their first move


class Standing(Struct, gc=False):
    player: str
    name: str
    status: Status
    cleared: int
    hidden: int
    stock: int
    moves: int
    undos: int
    hints: int
    score: int
    best: Best
    time_ms: int | None
    place: int | None
    ghost: bool | UnsetType = UNSET
    bot: Bot | UnsetType | None = UNSET
    # Only in a room:
    online: bool | UnsetType = UNSET
    removed: bool | UnsetType = UNSET

    @property
    def is_clean(self) -> bool:
        return self.status is Status.WON and not (self.undos or self.hints)


def standing_of(entrant: Entrant, race: Race) -> Standing:
    status, place = entrant.status, None
    if not entrant.is_playing:
        place = race.place_of(entrant)
    elif race.phase is Phase.COUNTDOWN:
        status = Status.READY
    cleared, hidden, stock, moves, undos, hints, score = entrant.figures
    # By position, since matching thirteen keywords is slow, and every ack has a standing.
    standing = Standing(
        entrant.player, entrant.name, status,
        cleared, hidden, stock, moves, undos, hints, score,
        entrant.best, entrant.time_ms, place,
    )  # fmt: skip
    if entrant.ghost:
        standing.ghost, standing.bot = True, entrant.ghost.bot
    return standing


def for_anybody(standings: list[Standing], private_ghosts: Collection[str]) -> list[Standing]:
    """Leaves out the private ghosts of a lone player, whose place would give them away too."""
    if not private_ghosts:
        return standings
    shown = [each for each in standings if each.player not in private_ghosts]
    for standing in shown:
        standing.place = None if standing.time_ms is None else 1
    return shown


def live_standing_of(entrant: Entrant, room: Room) -> Standing:
    standing = standing_of(entrant, room.race)
    seat = room.seating.seats.get(entrant.player)
    standing.online = entrant.ghost is not None or (seat is not None and seat.is_online)
    if room.seating.hidden:
        standing.name = room.seating.shown_name(entrant.player, entrant.name)
    if seat is None and entrant.player in room.seating.kicked:
        standing.removed = True
    return standing


def standings_of(room: Room) -> list[Standing]:
    """In the lobby, those who are seated to play. From the countdown on, those in the race."""
    if room.race.phase is Phase.LOBBY:
        bots = [bot_ghost(number, bot) for number, bot in enumerate(room.options.bots, 1)]
        return [
            *(
                _unplayed(room, seat.player, seat.name, seat.is_ready)
                for seat in room.seating.players
            ),
            *(_unplayed(room, each.id, each.name, True, each) for each in room.race.ghosts + bots),
        ]
    return [live_standing_of(entrant, room) for entrant in room.race.entrants.values()]


def _unplayed(
    room: Room, player: str, name: str, ready: bool, ghost: Ghost | None = None
) -> Standing:
    standing = live_standing_of(Entrant(player, name, _ANY_GAME, ghost), room)
    standing.status = Status.READY if ready else Status.WAITING
    return standing
