"""A player's results."""

from collections.abc import Sequence

from spider_race.runtime.slices import in_slices
from spider_race.store.database import Database, Row, holes

_LATE_DAILIES = """
    SELECT day FROM attempts JOIN races ON races.id = race
    WHERE player = $1 AND day >= $2 AND phase <> 'lobby'
"""
_FINISHED = "FROM results WHERE player = $1 AND ended_at IS NOT NULL"
_RESULTS = "SELECT * FROM results WHERE player = $1 AND race IN ({ids})"


async def days_begun(database: Database, player: str, since: str) -> list[str]:
    """Returns the days from `since` on which the player began a daily, finished or not."""
    return [row["day"] for row in await database.fetch(_LATE_DAILIES, player, since)]


async def finished_races(database: Database, player: str) -> list[str]:
    """Returns the ids of the player's finished races, the latest first."""
    rows = await database.fetch(f"SELECT race {_FINISHED} ORDER BY ended_at DESC", player)
    return [row["race"] async for row in in_slices(rows)]


async def latest_results(database: Database, player: str, most: int) -> Sequence[Row]:
    """Returns the player's latest results that count."""
    sql = f"SELECT * {_FINISHED} AND counts ORDER BY ended_at DESC LIMIT $2"
    return await database.fetch(sql, player, most)


async def results_in(database: Database, player: str, race_ids: Sequence[str]) -> list[Row]:
    """Returns the player's results in those races, in the order of the ids."""
    sql = _RESULTS.format(ids=holes(len(race_ids), first=2))
    found = {row["race"]: row for row in await database.fetch(sql, player, *race_ids)}
    return [found[race_id] for race_id in race_ids]
