"""Finds lobbies in which no race began, and guests who never raced."""

from spider_race.store.database import Database, Statement, statement

_MOST_AT_ONCE = 1000

_ABANDONED_LOBBIES = f"""
    SELECT room, id FROM races WHERE phase = 'lobby' AND number = 1 AND changed_at < $1
    LIMIT {_MOST_AT_ONCE}
"""
_UNUSED_GUESTS = f"""
    SELECT id, (SELECT count(*) FROM tokens WHERE player = id) AS tokens FROM players
    WHERE created_at < $1 AND NOT banned
    AND NOT EXISTS (SELECT 1 FROM entrants WHERE player = id)
    AND NOT EXISTS (SELECT 1 FROM seats WHERE player = id)
    AND NOT EXISTS (SELECT 1 FROM kicks WHERE player = id)
    LIMIT {_MOST_AT_ONCE}
"""
_REMOVE_TOKENS = "DELETE FROM tokens WHERE player = $1"
_REMOVE_PLAYER = "DELETE FROM players WHERE id = $1"


async def abandoned_lobbies(database: Database, before: int) -> dict[str, str]:
    """The id of each one's race, by the room's id."""
    return {row["room"]: row["id"] for row in await database.fetch(_ABANDONED_LOBBIES, before)}


def removed_lobby(room_id: str, race_id: str) -> list[Statement]:
    of_room = ("races", "seats", "kicks")
    return [
        statement("DELETE FROM ghosts WHERE race = $1", race_id),
        *(statement(f"DELETE FROM {table} WHERE room = $1", room_id) for table in of_room),
        statement("DELETE FROM rooms WHERE id = $1", room_id),
    ]


async def removed_guests(database: Database, before: int) -> list[Statement]:
    """One sweep removes a guest's tokens. The next, when no request can be theirs, the guest."""
    return [
        statement(_REMOVE_TOKENS if row["tokens"] else _REMOVE_PLAYER, row["id"])
        for row in await database.fetch(_UNUSED_GUESTS, before)
    ]
