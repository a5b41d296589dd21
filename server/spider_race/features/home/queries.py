"""Finds a player's games and recent rooms, without loading any room."""

from msgspec import Struct

from spider_race.protocol.messages import OfAKind, kind_fields
from spider_race.race.kind import Kinds
from spider_race.race.race import Phase
from spider_race.runtime.slices import in_slices
from spider_race.store.database import Database
from spider_race.store.json_text import rules_in
from spider_race.store.names import Names

MOST_GAMES = 200
MOST_ROOMS = 5

_GAMES = """
    SELECT races.room, phase, options, status FROM racers JOIN races ON races.id = race
    JOIN seats ON seats.room = races.room AND seats.player = racers.player
    WHERE racers.player = $1 AND phase IN ('countdown', 'running')
    ORDER BY clock_waits, changed_at DESC LIMIT $2
"""
_RECENT_ROOMS = """
    SELECT races.room, phase, options, number, ready,
           (SELECT count(*) FROM seats AS others WHERE others.room = races.room) AS seated,
           (SELECT count(*) FROM seats AS others WHERE others.room = races.room AND others.ready)
           AS seated_and_ready
    FROM seats JOIN rooms ON rooms.id = seats.room
    JOIN races ON races.room = rooms.id AND number = race_number
    WHERE player = $1 AND races.changed_at >= $2
    AND (phase IN ('lobby', 'finished')
         OR NOT EXISTS (SELECT 1 FROM racers WHERE race = races.id AND racers.player = $1))
    ORDER BY races.changed_at DESC LIMIT 100
"""


class GameUnderWay(OfAKind):
    room: str
    phase: Phase
    suits: int
    title: str | None
    playing: bool  # false once the caller's own play is over
    clock_waits: bool


class RecentRoom(Struct):
    room: str
    phase: Phase
    suits: int
    title: str | None
    seated: int
    is_rematch: bool
    waits_for_you: bool  # somebody is ready, and the caller isn't


async def games_of(
    database: Database, kinds: Kinds, names: Names, player: str
) -> list[GameUnderWay]:
    """Returns the player's races under way. Those whose clocks keep running come first."""
    games = []
    async for row in in_slices(await database.fetch(_GAMES, player, MOST_GAMES)):
        kind, options = rules_in(row["options"], kinds)
        game = GameUnderWay(
            room=row["room"],
            **kind_fields(kind),
            phase=Phase(row["phase"]),
            suits=options.suits,
            title=options.title and names.words.screen_title(options.title),
            playing=row["status"] == "playing",
            clock_waits=kind.clock_waits,
        )
        games.append(game)
    return games


async def recent_rooms_of(
    database: Database, kinds: Kinds, names: Names, player: str, since: int
) -> list[RecentRoom]:
    """Returns the shared rooms in which the player has a seat but isn't racing now."""
    rooms = []
    for row in await database.fetch(_RECENT_ROOMS, player, since):
        kind, options = rules_in(row["options"], kinds)
        is_being_matched = kind.ready_within_ms is not None and row["phase"] == Phase.LOBBY
        if kind.joined_by != "nobody" and not is_being_matched:
            room = RecentRoom(
                room=row["room"],
                phase=Phase(row["phase"]),
                suits=options.suits,
                title=options.title and names.words.screen_title(options.title),
                seated=row["seated"],
                is_rematch=row["number"] > 1,
                waits_for_you=row["seated_and_ready"] > 0 and not row["ready"],
            )
            rooms.append(room)
            if len(rooms) == MOST_ROOMS:
                break
    return rooms
