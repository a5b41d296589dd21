"""Rooms and their seats."""

from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter

from spider_race.race.ranking import Series
from spider_race.race.room import Room, race_id_of
from spider_race.race.seating import Seat, Seating
from spider_race.runtime.slices import in_slices
from spider_race.store.database import Database, Row, Statement, fetch_by, statement, upsert
from spider_race.store.races import RaceLoader, saved_race

_SAVE_ROOM = upsert("rooms", "id", "invite, host, locked, race_number, changed_at")
_ADD_SEAT = "INSERT INTO seats (room, player, position, plays, ready) VALUES ($1, $2, $3, $4, $5)"
_SAVE_READINESS = "UPDATE seats SET ready = $3 WHERE room = $1 AND player = $2"
_ADD_KICK = "INSERT INTO kicks (room, player) VALUES ($1, $2) ON CONFLICT DO NOTHING"
_ROOMS = "SELECT * FROM rooms WHERE id IN ({ids})"
_KICKS = "SELECT * FROM kicks WHERE room IN ({ids})"
_HIDDEN_NAMES = "SELECT * FROM hidden_names WHERE room IN ({ids})"
_SEATS = """
    SELECT seats.*, name FROM seats JOIN players ON players.id = player
    WHERE room IN ({ids}) ORDER BY position
"""
_PLACES = """
    SELECT room, race, player, place FROM races JOIN entrants ON entrants.race = races.id
    WHERE room IN ({ids}) AND phase = 'finished'
    AND player NOT IN (SELECT player FROM kicks WHERE kicks.room = races.room) ORDER BY race
"""
_STRANDED = """
    SELECT room FROM races
    WHERE run IS NULL AND phase IN ('countdown', 'running') AND NOT clock_waits
    UNION ALL SELECT room FROM races WHERE phase = 'lobby' AND starts_at IS NOT NULL
"""


def saved_room(room: Room, generation: str, wall: int) -> list[Statement]:
    seating = room.seating
    seats = enumerate(seating.seats.values())
    return [
        statement(
            _SAVE_ROOM, room.id, room.invite, seating.host, seating.locked, room.race_number, wall
        ),
        statement("DELETE FROM seats WHERE room = $1", room.id),
        Statement(_ADD_SEAT, [(room.id, s.player, n, s.plays, s.is_ready) for n, s in seats]),
        Statement(_ADD_KICK, [(room.id, player) for player in seating.kicked]),
        *saved_race(room, generation, wall),
    ]


def saved_hidden_names(room: Room) -> list[Statement]:
    """Apart from the rest of the room, since they seldom change."""
    rows: list[tuple[object, ...]] = [(room.id, *each) for each in room.seating.hidden.items()]
    return [
        statement("DELETE FROM hidden_names WHERE room = $1", room.id),
        Statement("INSERT INTO hidden_names (room, player, leaves) VALUES ($1, $2, $3)", rows),
    ]


def saved_readiness(room: Room, player: str, wall: int) -> list[Statement]:
    is_ready = room.seating.seats[player].is_ready
    return [
        statement(_SAVE_READINESS, room.id, player, is_ready),
        statement("UPDATE races SET changed_at = $2 WHERE id = $1", room.race.id, wall),
    ]


async def load_rooms(
    database: Database, loader: RaceLoader, ids: Sequence[str], now: int
) -> list[Room]:
    """Loads many rooms with few queries. Their players count as having gone offline at `now`."""
    rows = {id_: row for id_, (row,) in (await fetch_by(database, "id", _ROOMS, ids)).items()}
    race_ids = {room_id: race_id_of(room_id, row["race_number"]) for room_id, row in rows.items()}
    races = await loader.load(list(race_ids.values()))
    seats, kicks, hidden, places = [
        await fetch_by(database, "room", sql, list(rows))
        for sql in (_SEATS, _KICKS, _HIDDEN_NAMES, _PLACES)
    ]
    rooms = []
    async for room_id, row in in_slices(rows.items()):
        if race := races.get(race_ids[room_id]):  # else it has expired between the reads
            seating = Seating(
                {seat["player"]: _seat_of(seat, now) for seat in seats[room_id]},
                row["host"],
                bool(row["locked"]),
                {kick["player"] for kick in kicks[room_id]},
                {each["player"]: bool(each["leaves"]) for each in hidden[room_id]},
            )
            series = await _series_of(places[room_id])
            rooms.append(Room(room_id, row["invite"], seating, race, row["race_number"], series))
    return rooms


async def stranded_rooms(database: Database) -> list[str]:
    """Those that must be in memory to begin or end on time, and may not be."""
    return [row["room"] for row in await database.fetch(_STRANDED)]


def _seat_of(row: Row, now: int) -> Seat:
    ready_since = now if row["ready"] else None
    return Seat(row["player"], row["name"], now, bool(row["plays"]), ready_since)


async def _series_of(rows: list[Row]) -> Series:
    series = Series()
    async for _, race in in_slices(groupby(rows, itemgetter("race"))):
        series.add_race({row["player"]: row["place"] for row in race})
    return series
