"""The ghosts and bots of each race, with their whole timelines."""

from collections.abc import Sequence

import orjson

from spider_race.engine.notation import action_of, notation_of
from spider_race.race.ghosts import Ghost, bot_name
from spider_race.race.race import Race
from spider_race.store.database import Database, Row, Statement, fetch_by
from spider_race.store.json_text import json_text

_ADD = """
    INSERT INTO ghosts (race, id, position, timeline, resigns, end_ms, source, pace)
    VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING
"""
_LOAD = """
    SELECT ghosts.*, name FROM ghosts LEFT JOIN players ON players.id = source
    WHERE race IN ({ids}) ORDER BY position
"""


def saved_ghosts(race: Race) -> Statement:
    rows: list[tuple[object, ...]] = []
    for position, ghost in enumerate(race.ghosts):
        timeline = json_text([(time_ms, notation_of(move)) for time_ms, move in ghost.timeline])
        ending = ghost.resigns, ghost.end_ms
        rows.append((race.id, ghost.id, position, timeline, *ending, ghost.source, ghost.pace))
    return Statement(_ADD, rows)


async def load_ghosts(database: Database, race_ids: Sequence[str]) -> dict[str, list[Ghost]]:
    found = await fetch_by(database, "race", _LOAD, race_ids)
    return {race_id: [_ghost_of(row) for row in rows] for race_id, rows in found.items()}


def _ghost_of(row: Row) -> Ghost:
    return Ghost(
        row["id"],
        row["name"] or bot_name(row["pace"]),
        tuple((time_ms, action_of(move)) for time_ms, move in orjson.loads(row["timeline"])),
        bool(row["resigns"]),
        row["end_ms"],
        row["source"],
        row["pace"],
    )
