"""Results of finished races, read without a replay."""

from typing import Literal

import orjson

from spider_race.protocol.records import Result
from spider_race.store.database import Database, Row
from spider_race.store.json_text import standing_in

_RESULTS = """
    SELECT race, kind, suits, options, changed_at, standing, name FROM entrants
    JOIN races ON races.id = race JOIN players ON players.id = player
    WHERE phase = 'finished' AND NOT struck AND {column} = $1 ORDER BY changed_at DESC LIMIT $2
"""


async def latest_results(
    database: Database, column: Literal["player", "source"], value: str, most: int
) -> list[Result]:
    """One player's, or those of the races against one race's ghosts."""
    rows = await database.fetch(_RESULTS.format(column=column), value, most)
    return [_result_of(row) for row in rows]


def _result_of(row: Row) -> Result:
    about = {name: row[name] for name in ("race", "kind", "suits", "name")}
    date = orjson.loads(row["options"]).get("day")
    return standing_in(row["standing"], Result, **about, date=date, ended_at=row["changed_at"])
