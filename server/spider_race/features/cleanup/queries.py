"""Finds lobbies in which no race began, and guests who never raced."""

from collections.abc import AsyncIterator

from spider_race.store.database import Database, Row, Statement, statement
from spider_race.store.paging import in_pages
from spider_race.store.rosters import delete_roster

_ABANDONED_LOBBIES = """
    SELECT room, id, changed_at FROM races WHERE phase = 'lobby' AND number = 1 AND changed_at < $1
"""
_UNUSED_GUESTS = """
    SELECT id, (SELECT count(*) FROM tokens WHERE player = id) AS tokens FROM players
    WHERE created_at < $1 AND NOT banned
    AND NOT EXISTS (SELECT 1 FROM rosters WHERE player = id)
    AND NOT EXISTS (SELECT 1 FROM tournaments WHERE host = players.id)
    AND NOT EXISTS (SELECT 1 FROM recovery_keys WHERE player = id)
    AND NOT EXISTS (SELECT 1 FROM reports WHERE reporter = id)
"""
_REMOVE_TOKENS = "DELETE FROM tokens WHERE player = $1"
_REMOVE_PLAYER = "DELETE FROM players WHERE id = $1"


def abandoned_lobbies(database: Database, before: int) -> AsyncIterator[Row]:
    return in_pages(database, _ABANDONED_LOBBIES, ("changed_at", "id"), before)


def unused_guests(database: Database, before: int) -> AsyncIterator[Row]:
    return in_pages(database, _UNUSED_GUESTS, ("id",), before)


def removed_lobby(room_id: str, race_id: str) -> list[Statement]:
    of_room = ("races", "seats")
    return [
        statement("DELETE FROM ghosts WHERE race = $1", race_id),
        *(statement(f"DELETE FROM {table} WHERE room = $1", room_id) for table in of_room),
        delete_roster(room_id),
        statement("DELETE FROM passes WHERE place = $1", room_id),
        statement("DELETE FROM rooms WHERE id = $1", room_id),
    ]


def removed_guest(row: Row) -> Statement:
    """One sweep removes a guest's tokens. The next, when no request can be theirs, the guest."""
    return statement(_REMOVE_TOKENS if row["tokens"] else _REMOVE_PLAYER, row["id"])
