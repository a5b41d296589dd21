"""Results of finished races, read without a replay."""

from collections.abc import Sequence
from typing import Literal

from spider_race.protocol.records import Result
from spider_race.race.kind import Kinds
from spider_race.race.names import Name
from spider_race.store.database import Database, Row
from spider_race.store.json_text import rules_in, standing_in
from spider_race.store.verdicts import COUNTS

_RESULTS = """
    SELECT race, kind, suits, options, races.ended_at, standing, player FROM entrants
    JOIN races ON races.id = race JOIN players ON players.id = player
    WHERE {counts} AND {column} = $1 AND entrants.ended_at IS NOT NULL
    ORDER BY entrants.ended_at DESC LIMIT $2
"""


async def latest_rows(
    database: Database, column: Literal["player", "source"], value: str, most: int
) -> Sequence[Row]:
    """One player's, or those of the races against one race's ghosts."""
    return await database.fetch(_RESULTS.format(column=column, counts=COUNTS), value, most)


def result_in(row: Row, kinds: Kinds, name: Name) -> Result:
    about = {column: row[column] for column in ("race", "kind", "suits")}
    kind, _ = rules_in(row["options"], kinds)
    about |= kind.public_fields | {"is_contest": kind.is_contest}
    return standing_in(row["standing"], Result, name, **about, ended_at=row["ended_at"])
