"""What a quick match reads."""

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


async def latest_match_won(database: Database, suits: int, but_not_by: str) -> str | None:
    rows = await database.fetch(_LATEST_MATCH, suits, but_not_by)
    return rows[0]["id"] if rows else None
