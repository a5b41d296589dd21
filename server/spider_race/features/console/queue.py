"""What waits for the operator: held results, and players' reports."""

import msgspec
from msgspec import Struct

from spider_race.features.fair_play.queries import Evidence
from spider_race.protocol.standings import Standing
from spider_race.race.names import Name
from spider_race.store.database import Database, Row
from spider_race.store.json_text import standing_in
from spider_race.store.results import HoldReason

CASES_SHOWN = 50
_NOTES_SHOWN = 5

# The heaviest case comes first. A report weighs 1, and a player's request for a review 3.
_OPEN = """
    SELECT player, race, sum(weight) AS weight, min(since) AS since FROM (
        SELECT player, race, CASE WHEN asked_at IS NULL THEN 0 ELSE 3 END AS weight,
               held_at AS since
        FROM holds WHERE NOT is_decided
        UNION ALL SELECT player, race, 1, made_at FROM reports
    ) AS raised JOIN players ON players.id = player WHERE NOT banned GROUP BY player, race
"""
_CASES = f"""
    SELECT cases.player, cases.race, since, name, kind, suits, reason, evidence, asked_at,
        (SELECT standing FROM results WHERE race = cases.race AND player = cases.player) AS standing
    FROM ({_OPEN} ORDER BY weight DESC, since LIMIT {CASES_SHOWN}) AS cases
    JOIN players ON players.id = cases.player
    LEFT JOIN races ON races.id = cases.race
    LEFT JOIN holds ON holds.race = cases.race AND holds.player = cases.player AND NOT is_decided
    ORDER BY weight DESC, since
"""
_REPORTS = f"""
    SELECT players.name AS reporter, reports.name, note, count(*) OVER () AS reports FROM reports
    JOIN players ON players.id = reporter WHERE player = $1 AND race = $2
    ORDER BY made_at DESC LIMIT {_NOTES_SHOWN}
"""


class Report(Struct):
    reporter: str  # the reporter's name
    name: str  # the reported player's name at the time
    note: str


class Case(Struct):
    player: str
    name: str
    since: int
    race: str | None  # null if the case is about the name
    kind: str | None
    suits: int | None
    result: Standing | None
    held: HoldReason | None
    evidence: Evidence | None
    has_asked: bool
    reports: int
    latest_reports: list[Report]


class OpenCases(Struct):
    waiting: int
    cases: list[Case]


async def open_cases(database: Database) -> OpenCases:
    (count,) = await database.fetch(f"SELECT count(*) AS waiting FROM ({_OPEN}) AS cases")
    return OpenCases(
        count["waiting"], [await _load_case(database, r) for r in await database.fetch(_CASES)]
    )


async def _load_case(database: Database, row: Row) -> Case:
    reports = await database.fetch(_REPORTS, row["player"], row["race"])
    return Case(
        player=row["player"],
        name=row["name"],
        since=row["since"],
        race=row["race"] or None,
        kind=row["kind"],
        suits=row["suits"],
        result=row["standing"] and standing_in(row["standing"], Standing, Name(row["name"])),
        held=row["reason"],
        evidence=row["evidence"] and msgspec.json.decode(row["evidence"], type=Evidence),
        has_asked=row["asked_at"] is not None,
        reports=reports[0]["reports"] if reports else 0,
        latest_reports=[Report(each["reporter"], each["name"], each["note"]) for each in reports],
    )
