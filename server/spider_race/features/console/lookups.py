"""Searches for players, and reads the log of what operators have done."""

from math import ceil

import orjson
from msgspec import Struct, convert

from spider_race.features.moderation.queries import FieldChange
from spider_race.store.database import Database, Row

PLAYERS_SHOWN = 30
LOG_PAGE_ROWS = 50

_ABOUT = """
    SELECT id, name, created_at, banned, name_is_fixed,
           (SELECT count(*) FROM results WHERE player = id) AS races,
           (SELECT count(*) FROM holds WHERE player = id) AS holds
"""
_LIKE = " OR ".join(f"lower(name) LIKE lower(${hole}) ESCAPE '!'" for hole in range(3, 7))
_FIND = f"""
    {_ABOUT} FROM (
        SELECT * FROM players WHERE NOT deleted AND (id = $1 OR {_LIKE})
        ORDER BY id = $1 DESC, name = $2 DESC, created_at DESC LIMIT {PLAYERS_SHOWN}
    ) AS found ORDER BY id = $1 DESC, name = $2 DESC, created_at DESC
"""
_BANNED = f"{_ABOUT} FROM players WHERE banned ORDER BY created_at DESC LIMIT {PLAYERS_SHOWN}"
_LOG = f"""
    SELECT done_at, origin, kind, player, name, detail, changes FROM operator_log
    LEFT JOIN players ON players.id = player
    ORDER BY done_at DESC, operator_log.id DESC LIMIT {LOG_PAGE_ROWS} OFFSET $1
"""


class FoundPlayer(Struct):
    id: str
    name: str
    created_at: int
    banned: bool
    name_is_fixed: bool
    races: int
    holds: int


class LogEntry(Struct):
    done_at: int
    origin: str
    kind: str
    player: str
    name: str | None
    detail: str
    changes: list[FieldChange]


class OperatorLog(Struct):
    pages: int
    entries: list[LogEntry]


def id_in(typed: str) -> str:
    """Returns the id that was typed, alone or at the end of a link."""
    path = typed.strip().partition("#")[0].partition("?")[0]
    return path.rstrip("/").rpartition("/")[2]


async def find_players(database: Database, typed: str) -> list[FoundPlayer]:
    """Finds players by id, link or part of the name. An empty search lists banned players."""
    text = " ".join(typed.replace("\0", " ").split())
    if not text:
        return list(map(_found_player_in, await database.fetch(_BANNED)))
    part = text.replace("!", "!!").replace("%", "!%").replace("_", "!_")
    # SQLite knows the case of Latin letters only.
    patterns = (f"%{each}%" for each in (part, part.lower(), part.title(), part.upper()))
    return list(map(_found_player_in, await database.fetch(_FIND, id_in(text), text, *patterns)))


async def log_page(database: Database, page: int) -> OperatorLog:
    (count,) = await database.fetch("SELECT count(*) AS entries FROM operator_log")
    rows = await database.fetch(_LOG, (page - 1) * LOG_PAGE_ROWS)
    entries = [
        convert(dict(row) | {"changes": orjson.loads(row["changes"])}, LogEntry) for row in rows
    ]
    return OperatorLog(max(1, ceil(count["entries"] / LOG_PAGE_ROWS)), entries)


def _found_player_in(row: Row) -> FoundPlayer:
    return convert(dict(row), FoundPlayer, strict=False)
