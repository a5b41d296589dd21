"""Finds unfinished practice games."""

from spider_race.store.database import Database

_OPEN_PRACTICE = """
    SELECT races.room, suits FROM seats JOIN races ON races.room = seats.room
    WHERE player = $1 AND kind = 'practice' AND phase <> 'finished' AND NOT chosen
    ORDER BY changed_at
"""


async def open_practice_rooms(database: Database, player: str) -> dict[int, str]:
    """By suits, the room of the unfinished practice game that was last played."""
    return {row["suits"]: row["room"] for row in await database.fetch(_OPEN_PRACTICE, player)}
