"""Rooms and their seats."""

from collections import Counter
from typing import NamedTuple

from spider_race.race.room import Room, race_id_of
from spider_race.race.seating import Seat, Seating
from spider_race.store.dailies import saved_attempt
from spider_race.store.database import Database, Statement, statement, upsert
from spider_race.store.races import load_race, saved_race
from spider_race.store.ratings import rating_of

_SAVE_ROOM = upsert("rooms", "id", "invite, host, locked, race_number, changed_at")
_ADD_SEAT = "INSERT INTO seats (room, player, position, plays, ready) VALUES ($1, $2, $3, $4, $5)"
_ADD_KICK = "INSERT INTO kicks (room, player) VALUES ($1, $2) ON CONFLICT DO NOTHING"
_SEATS = """
    SELECT seats.*, name FROM seats JOIN players ON players.id = player
    WHERE room = $1 ORDER BY position
"""
_POINTS = """
    SELECT ahead.player, count(*) AS points FROM races
    JOIN entrants ahead ON ahead.race = races.id
    JOIN entrants behind ON behind.race = races.id AND behind.place > ahead.place
    WHERE room = $1 AND phase = 'finished' GROUP BY ahead.player
"""
_SERIES = """
    SELECT number, player, name, place FROM races
    JOIN entrants ON entrants.race = races.id JOIN players ON players.id = player
    WHERE room = $1 AND phase = 'finished' ORDER BY number, position
"""
_OPEN_PRACTICE = """
    SELECT races.room, suits FROM seats JOIN races ON races.room = seats.room
    WHERE player = $1 AND kind = 'practice' AND phase <> 'finished' AND NOT chosen
    ORDER BY changed_at
"""


class Placing(NamedTuple):
    race_number: int
    player: str
    name: str
    place: int


def saved_room(room: Room, run_id: str, wall: int) -> list[Statement]:
    seating = room.seating
    seats = enumerate(seating.seats.values())
    players = {*seating.seats, *(person.player for person in room.race.people)}
    attempts = [saved_attempt(room, player) for player in players if room.options.day]
    return [
        statement(
            _SAVE_ROOM, room.id, room.invite, seating.host, seating.locked, room.race_number, wall
        ),
        statement("DELETE FROM seats WHERE room = $1", room.id),
        Statement(_ADD_SEAT, [(room.id, s.player, n, s.plays, s.is_ready) for n, s in seats]),
        Statement(_ADD_KICK, [(room.id, player) for player in seating.kicked]),
        *saved_race(room, run_id, wall),
        *attempts,
    ]


def forgotten_runs(current_run_id: str) -> Statement:
    """For once every running clock has been tied to the current run."""
    return statement("DELETE FROM runs WHERE id <> $1", current_run_id)


async def load_room(database: Database, room_id: str, now: int) -> Room | None:
    """Everybody counts as having gone offline just now."""
    rows = await database.fetch("SELECT * FROM rooms WHERE id = $1", room_id)
    if not rows:
        return None
    row = rows[0]
    seating = Seating(host=row["host"], locked=bool(row["locked"]))
    for seat in await database.fetch(_SEATS, room_id):
        seating.seats[seat["player"]] = Seat(
            seat["player"],
            seat["name"],
            away_since=now,
            plays=bool(seat["plays"]),
            ready_since=now if seat["ready"] else None,
        )
    kicks = await database.fetch("SELECT player FROM kicks WHERE room = $1", room_id)
    seating.kicked = {kick["player"] for kick in kicks}
    stored = await load_race(database, race_id_of(room_id, row["race_number"]))
    if stored is None:  # it expired between the two reads
        return None
    race = stored.race
    for player in {*seating.seats, *race.entrants} if race.options.rated else ():
        race.ratings[player] = await rating_of(database, player, race.options.suits)
    points = Counter({r["player"]: r["points"] for r in await database.fetch(_POINTS, room_id)})
    return Room(room_id, row["invite"], seating, race, row["race_number"], points)


async def open_practice_rooms(database: Database, player: str) -> dict[int, str]:
    """By suits, the room of the unfinished practice game that was last played."""
    return {row["suits"]: row["room"] for row in await database.fetch(_OPEN_PRACTICE, player)}


async def placings_in(database: Database, room_id: str) -> list[Placing]:
    rows = await database.fetch(_SERIES, room_id)
    return [Placing(row["number"], row["player"], row["name"], row["place"]) for row in rows]


async def rooms_seating(database: Database, player: str) -> list[str]:
    rows = await database.fetch("SELECT room FROM seats WHERE player = $1", player)
    return [row["room"] for row in rows]


async def room_id_by_invite(database: Database, invite: str) -> str | None:
    rows = await database.fetch("SELECT id FROM rooms WHERE invite = $1", invite)
    return rows[0]["id"] if rows else None


async def rooms_with_a_running_clock(database: Database) -> list[str]:
    rows = await database.fetch("SELECT room FROM races WHERE run IS NOT NULL")
    return [row["room"] for row in rows]
