"""What a quick match reads."""

from typing import NamedTuple

from spider_race.store.database import Database
from spider_race.store.verdicts import COUNTS

_LATEST_MATCH = f"""
    SELECT id FROM races WHERE kind = 'match' AND ended_at IS NOT NULL AND suits = $1
    AND EXISTS (
        SELECT 1 FROM entrants JOIN players ON players.id = player
        WHERE race = races.id AND status = 'won' AND {COUNTS}
    )
    AND NOT EXISTS (SELECT 1 FROM entrants WHERE race = races.id AND player = $2)
    ORDER BY ended_at DESC LIMIT 1
"""
_OWN_MATCH = """
    SELECT seats.room, phase <> 'lobby' OR EXISTS (
        SELECT 1 FROM seats AS rival WHERE rival.room = seats.room AND rival.player <> $1
    ) AS has_rival
    FROM seats JOIN races ON races.room = seats.room AND number = 1
    WHERE player = $1 AND kind = 'match' AND suits = $2 AND phase <> 'finished'
    AND NOT EXISTS (
        SELECT 1 FROM entrants WHERE race = races.id AND player = $1 AND status <> 'playing'
    )
    ORDER BY has_rival DESC, changed_at DESC LIMIT 1
"""


async def latest_match_won(database: Database, suits: int, but_not_by: str) -> str | None:
    rows = await database.fetch(_LATEST_MATCH, suits, but_not_by)
    return rows[0]["id"] if rows else None


class OwnMatch(NamedTuple):
    room: str
    has_rival: bool


async def own_match(database: Database, player: str, suits: int) -> OwnMatch | None:
    """The rated match in which they wait or play."""
    rows = await database.fetch(_OWN_MATCH, player, suits)
    return OwnMatch(rows[0]["room"], bool(rows[0]["has_rival"])) if rows else None
