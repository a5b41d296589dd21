"""A player's totals, and their own actions."""

from msgspec import Struct

from spider_race.store.database import Database

_TOTALS = """
    SELECT suits, count(*) AS races, count(CASE WHEN status = 'won' THEN 1 END) AS wins,
           min(CASE WHEN status = 'won' AND NOT chosen THEN time_ms END) AS best_ms
    FROM entrants JOIN races ON races.id = race
    WHERE player = $1 AND phase = 'finished' AND NOT struck GROUP BY suits ORDER BY suits
"""


class Totals(Struct):
    suits: int
    races: int
    wins: int
    best_ms: int | None


async def totals_of(database: Database, player: str) -> list[Totals]:
    rows = await database.fetch(_TOTALS, player)
    return [Totals(row["suits"], row["races"], row["wins"], row["best_ms"]) for row in rows]
