"""The one owner of whether a result counts. Features read the view `results`, and never `entrants`.

Whoever changes a verdict publishes `ResultChanged` in the same commit.
"""

from collections.abc import Sequence
from typing import Literal

from spider_race.protocol.records import Result
from spider_race.race.kind import Kinds
from spider_race.race.names import Name
from spider_race.store.database import Database, Row, Statement, fetch_by, statement
from spider_race.store.json_text import rules_in, standing_in

HoldReason = Literal["too_fast", "copied", "too_lucky"]

_THAT_ONE = "WHERE race = $1 AND player = $2"
_UNCOUNTED = """
    SELECT race, player AS entrant, why_not, struck FROM results
    WHERE race IN ({ids}) AND NOT counts
    UNION ALL SELECT ghosts.race, ghosts.id, why_not, struck FROM ghosts
    JOIN results ON results.race = source_race AND results.player = source
    WHERE ghosts.race IN ({ids}) AND NOT counts
"""


def hold_result(race_id: str, player: str, reason: HoldReason) -> Statement:
    return statement(f"UPDATE entrants SET held = $3 {_THAT_ONE}", race_id, player, reason)


def release_result(race_id: str, player: str) -> Statement:
    return statement(f"UPDATE entrants SET held = NULL {_THAT_ONE}", race_id, player)


def strike_result(race_id: str, player: str) -> Statement:
    return statement(f"UPDATE entrants SET struck = TRUE {_THAT_ONE}", race_id, player)


def find_result(race_id: str, player: str) -> Statement:
    """Returns the query for that result, for a check inside a commit."""
    return statement(f"SELECT * FROM results {_THAT_ONE}", race_id, player)


async def load_uncounted(database: Database, race_ids: Sequence[str]) -> dict[str, list[Row]]:
    """Returns each race's results that don't count. A ghost counts if its recording does."""
    return await fetch_by(database, "race", _UNCOUNTED, race_ids)


def result_in(row: Row, kinds: Kinds, name: Name) -> Result:
    """Builds a `Result` from a whole row of the view `results`."""
    kind, _ = rules_in(row["options"], kinds)
    about = {column: row[column] for column in ("race", "kind", "suits", "ended_at")}
    about |= {"is_contest": kind.is_contest, "exercise": bool(row["is_exercise"])}
    about |= {"why_not": row["why_not"]} if row["why_not"] else {}
    return standing_in(row["standing"], Result, name, **about, **kind.public_fields)
