"""Finished races, looked up without a replay."""

import orjson

from spider_race.engine.notation import notation_of
from spider_race.protocol.standings import Json
from spider_race.store.database import Database, Row
from spider_race.store.timelines import load_timelines

MOST_CHALLENGES = 50

_RESULTS = """
    SELECT race, kind, suits, options, changed_at, standing, name FROM entrants
    JOIN races ON races.id = race JOIN players ON players.id = player
    WHERE phase = 'finished' AND NOT struck
"""
_TOTALS = """
    SELECT suits, count(*) AS races, count(CASE WHEN status = 'won' THEN 1 END) AS wins,
           min(CASE WHEN status = 'won' AND NOT chosen THEN time_ms END) AS best_ms
    FROM entrants JOIN races ON races.id = race
    WHERE player = $1 AND phase = 'finished' AND NOT struck GROUP BY suits ORDER BY suits
"""
_LATEST_MATCH = """
    SELECT id FROM races WHERE kind = 'match' AND phase = 'finished' AND suits = $1
    AND EXISTS (SELECT 1 FROM entrants WHERE race = races.id AND status = 'won')
    AND NOT EXISTS (SELECT 1 FROM entrants WHERE race = races.id AND player = $2)
    ORDER BY changed_at DESC LIMIT 1
"""


async def results_of(database: Database, player: str, most: int) -> list[Json]:
    sql = f"{_RESULTS} AND player = $1 ORDER BY changed_at DESC LIMIT $2"
    return [_result(row) for row in await database.fetch(sql, player, most)]


async def challenges_to(database: Database, race_id: str) -> list[Json]:
    sql = f"{_RESULTS} AND source = $1 ORDER BY changed_at DESC LIMIT {MOST_CHALLENGES}"
    return [_result(row) for row in await database.fetch(sql, race_id)]


async def totals_of(database: Database, player: str) -> list[Json]:
    columns = ("suits", "races", "wins", "best_ms")
    return [{name: row[name] for name in columns} for row in await database.fetch(_TOTALS, player)]


async def latest_match_won(database: Database, suits: int, but_not_by: str) -> str | None:
    rows = await database.fetch(_LATEST_MATCH, suits, but_not_by)
    return rows[0]["id"] if rows else None


async def moves_of(database: Database, player: str, race_id: str) -> list[list[object]]:
    timeline = (await load_timelines(database, [race_id])).get((race_id, player), [])
    return [[time_ms, notation_of(action)] for time_ms, action in timeline]


def _result(row: Row) -> Json:
    standing: Json = orjson.loads(row["standing"])
    about = {name: row[name] for name in ("race", "kind", "suits", "name")}
    date = orjson.loads(row["options"]).get("day")
    return standing | about | {"date": date, "ended_at": row["changed_at"]}
