"""The answers to "Could I still have won?"."""

from spider_race.features.review.analysis import Analysis
from spider_race.store.database import Database, Statement, statement
from spider_race.store.exports import Section
from spider_race.store.json_text import solution_in, solution_text

_SAVE = """
    INSERT INTO analyses (race, player, keep, solution)
    SELECT CAST($1 AS TEXT), id, CAST($3 AS INTEGER), CAST($4 AS TEXT)
    FROM players WHERE id = $2 AND NOT deleted ON CONFLICT DO NOTHING
"""
_LOAD = "SELECT keep, solution FROM analyses WHERE race = $1 AND player = $2"


def saved_analysis(race_id: str, player: str, analysis: Analysis) -> Statement:
    return statement(_SAVE, race_id, player, analysis.keep, solution_text(analysis.solution))


def forgotten_analyses(player: str) -> Statement:
    return statement("DELETE FROM analyses WHERE player = $1", player)


async def load_analysis(database: Database, race_id: str, player: str) -> Analysis | None:
    rows = await database.fetch(_LOAD, race_id, player)
    return Analysis(rows[0]["keep"], solution_in(rows[0]["solution"])) if rows else None


ANALYSES = Section(
    "SELECT race, keep, solution FROM analyses WHERE player = $1", key=("race",), json=("solution",)
)
