"""What a quick match reads."""

from spider_race.store.database import Database

_LATEST_MATCH = """
    SELECT id FROM races WHERE kind = 'match' AND ended_at IS NOT NULL AND suits = $1
    AND EXISTS (SELECT 1 FROM entrants WHERE race = races.id AND status = 'won' AND NOT struck)
    AND NOT EXISTS (SELECT 1 FROM entrants WHERE race = races.id AND player = $2)
    ORDER BY ended_at DESC LIMIT 1
"""


async def latest_match_won(database: Database, suits: int, but_not_by: str) -> str | None:
    rows = await database.fetch(_LATEST_MATCH, suits, but_not_by)
    return rows[0]["id"] if rows else None
