"""Finds lobbies in which no race began, and guests who never raced."""

from collections.abc import AsyncIterator

from spider_race.store.database import Database, Row
from spider_race.store.paging import in_pages

_ABANDONED_LOBBIES = """
    SELECT room, id, changed_at FROM races WHERE phase = 'lobby' AND number = 1 AND changed_at < $1
"""
_UNUSED_GUESTS = """
    SELECT id, (SELECT count(*) FROM tokens WHERE player = id) AS tokens FROM player_states
    WHERE created_at < $1 AND NOT banned
    AND NOT EXISTS (SELECT 1 FROM rosters WHERE player = id)
    AND NOT EXISTS (SELECT 1 FROM tournaments WHERE host = player_states.id)
    AND NOT EXISTS (SELECT 1 FROM recovery_keys WHERE player = id)
    AND NOT EXISTS (SELECT 1 FROM reports WHERE reporter = id)
"""


def abandoned_lobbies(database: Database, before: int) -> AsyncIterator[Row]:
    return in_pages(database, _ABANDONED_LOBBIES, ("changed_at", "id"), before)


def unused_guests(database: Database, before: int) -> AsyncIterator[Row]:
    return in_pages(database, _UNUSED_GUESTS, ("id",), before)
