"""Reads a database of any format as the statements that make its copy, on either store."""

import sqlite3
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import closing
from graphlib import TopologicalSorter
from typing import NamedTuple

from spider_race.store.database import Database, Statement, holes
from spider_race.store.schema import script_creating
from spider_race.store.sqlite_connection import run_script

_NAMES = "SELECT name FROM sqlite_master WHERE type = 'table' AND name <> 'schema_version'"
_COLUMNS = "SELECT name, type FROM pragma_table_info(?)"
_PARENTS = 'SELECT "table" FROM pragma_foreign_key_list(?)'

Advance = Callable[[int], None]  # is told how many more rows have been copied


class Table(NamedTuple):
    name: str
    columns: list[str]
    booleans: set[str]


def tables_of(version: int) -> list[Table]:
    """Returns the data tables of that format, each after the tables that it refers to."""
    with closing(sqlite3.connect(":memory:")) as blank:
        run_script(blank, script_creating(version))
        parents = {
            name: [parent for (parent,) in blank.execute(_PARENTS, [name])]
            for (name,) in blank.execute(_NAMES)
        }
        tables = []
        for name in TopologicalSorter(parents).static_order():
            types = dict(blank.execute(_COLUMNS, [name]))
            tables.append(Table(name, list(types), {c for c in types if types[c] == "BOOLEAN"}))
    return tables


def views_of(version: int) -> list[str]:
    with closing(sqlite3.connect(":memory:")) as blank:
        run_script(blank, script_creating(version))
        return [
            name for (name,) in blank.execute("SELECT name FROM sqlite_master WHERE type = 'view'")
        ]


async def count_rows(database: Database, tables: Sequence[Table]) -> int:
    counts = [await database.fetch(f"SELECT count(*) AS found FROM {t.name}") for t in tables]
    return sum(rows[0]["found"] for rows in counts)


async def inserts_from(
    source: Database, tables: Sequence[Table], advance: Advance | None = None
) -> AsyncIterator[Statement]:
    """Yields INSERTs for the rows of those tables, all read as of one moment."""
    by_query = {f"SELECT {', '.join(t.columns)} FROM {t.name}": t for t in tables}
    async for query, rows in source.snapshot(list(by_query)):
        name, columns, booleans = by_query[query]
        values = [tuple(bool(row[c]) if c in booleans else row[c] for c in columns) for row in rows]
        sql = f"INSERT INTO {name} ({', '.join(columns)}) VALUES ({holes(len(columns))})"
        yield Statement(sql, values)
        if advance:
            advance(len(rows))
