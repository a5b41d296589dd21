"""Which results count. One doesn't while it is held or struck, or its player is banned."""

from typing import Literal

from spider_race.store.database import Database

HoldReason = Literal["too_fast", "copied", "too_lucky"]

# For a query that has `entrants` and `players`.
COUNTS = "(entrants.held IS NULL AND NOT entrants.struck AND NOT players.banned)"

_UNCOUNTED = f"""
    SELECT player FROM entrants JOIN players ON players.id = player WHERE race = $1 AND NOT {COUNTS}
"""


async def uncounted_in(database: Database, race_id: str) -> set[str]:
    return {row["player"] for row in await database.fetch(_UNCOUNTED, race_id)}


async def struck_in(database: Database, race_id: str) -> list[str]:
    sql = "SELECT player FROM entrants WHERE race = $1 AND struck"
    return [row["player"] for row in await database.fetch(sql, race_id)]
