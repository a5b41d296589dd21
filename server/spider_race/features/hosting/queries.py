"""Invites, and the places of a room's series."""

from typing import NamedTuple

from spider_race.store.database import Database

_SERIES = """
    SELECT number, player, name, place FROM races
    JOIN entrants ON entrants.race = races.id JOIN players ON players.id = player
    WHERE room = $1 AND phase = 'finished'
    AND player NOT IN (SELECT player FROM kicks WHERE room = $1) ORDER BY number, position
"""


class Placing(NamedTuple):
    race_number: int
    player: str
    name: str
    place: int


async def placings_in(database: Database, room_id: str) -> list[Placing]:
    """Without those whom the host has removed."""
    rows = await database.fetch(_SERIES, room_id)
    return [Placing(row["number"], row["player"], row["name"], row["place"]) for row in rows]


async def room_id_by_invite(database: Database, invite: str) -> str | None:
    sql = "SELECT id FROM rooms WHERE invite = $1 ORDER BY changed_at DESC"
    rows = await database.fetch(sql, invite)
    return rows[0]["id"] if rows else None
