"""Copies everything from one database into an empty one, of either kind."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from typing import NamedTuple

from spider_race.store.database import Database, Statement, StoreError, holes, statement
from spider_race.store.players import has_players
from spider_race.store.schema import UNFINISHED_COPY, newest_version, script_from

_SET_VERSION = "UPDATE schema_version SET version = $1"


class Table(NamedTuple):
    name: str
    columns: list[str]
    booleans: set[str]


def tables() -> list[Table]:
    """Those with data, each after the ones that it refers to."""
    with closing(sqlite3.connect(":memory:")) as blank:
        blank.executescript(script_from(None))
        names = blank.execute("SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY rowid")
        found = []
        for (name,) in names.fetchall():
            types = dict(blank.execute("SELECT name, type FROM pragma_table_info(?)", [name]))
            found.append(Table(name, list(types), {c for c in types if types[c] == "BOOLEAN"}))
    return [table for table in found if table.name != "schema_version"]


async def count_rows(database: Database) -> int:
    counts = [await database.fetch(f"SELECT count(*) AS found FROM {t.name}") for t in tables()]
    return sum(rows[0]["found"] for rows in counts)


async def copy_rows(source: Database, target: Database, advance: Callable[[int], None]) -> None:
    """The target is marked unfinished until the last commit, so no server takes half a copy."""
    if await has_players(target):
        raise StoreError(f"{target} already has players, and a copy would mix with them")
    # A server that was merely tried on the target has left these.
    leftovers = [statement(f"DELETE FROM {table.name}") for table in reversed(tables())]
    await target.commit([*leftovers, statement(_SET_VERSION, UNFINISHED_COPY)])
    by_query = {f"SELECT {', '.join(t.columns)} FROM {t.name}": t for t in tables()}
    async for query, rows in source.snapshot(list(by_query)):
        name, columns, booleans = by_query[query]
        values = [tuple(bool(row[c]) if c in booleans else row[c] for c in columns) for row in rows]
        sql = f"INSERT INTO {name} ({', '.join(columns)}) VALUES ({holes(len(columns))})"
        await target.commit([Statement(sql, values)])
        advance(len(rows))
    await target.commit([statement(_SET_VERSION, newest_version())])
