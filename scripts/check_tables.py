"""Fails if a folder's SQL uses a table in a way that schema.sql doesn't allow.

It reads string literals, so it doesn't see a table whose name is filled in at run time.
"""

import ast
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parent.parent

_IN_SCHEMA = re.compile(
    r"Owner: (?P<owner>\w+)"
    r"|(?:Offered to: (?P<readers>[^.]+)\.\n)?CREATE (?:TABLE|VIEW) (?P<table>\w+)"
)
_IN_SQL = re.compile(r"\b(?:(DELETE FROM|INTO|UPDATE)|FROM|JOIN)\s+(\w+)")
_EVERYBODY = "everybody"


class Table(NamedTuple):
    owner: str
    readers: set[str]


class Use(NamedTuple):
    table: str
    writes: bool
    line: int


def tables_in(schema: str) -> dict[str, Table]:
    tables, owner = {}, ""
    for found in _IN_SCHEMA.finditer(schema):
        owner = found["owner"] or owner
        if found["table"]:
            tables[found["table"]] = Table(owner, set(re.findall(r"\w+", found["readers"] or "")))
    return tables


def uses_in(source: str) -> Iterator[Use]:
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Constant(value=str(text)):
                for verb, table in _IN_SQL.findall(text):
                    yield Use(table, bool(verb), node.lineno)
            case ast.Call(func=ast.Name(id="upsert"), args=[ast.Constant(value=str(table)), *_]):
                yield Use(table, True, node.lineno)


def faults_in(package: Path, schema: str) -> Iterator[str]:
    tables = tables_in(schema)
    unused = {(name, reader) for name, table in tables.items() for reader in table.readers}
    for file in sorted(package.rglob("*.py")):
        path = file.relative_to(package)
        folder = path.parts[path.parts[0] == "features"]
        for name, writes, line in uses_in(file.read_text(encoding="utf-8")):
            if name not in tables or tables[name].owner == folder:
                continue
            offers = {(name, folder), (name, _EVERYBODY)}
            unused -= offers
            if writes:
                yield f"{path}:{line}: only {tables[name].owner} may write {name}"
            elif tables[name].readers.isdisjoint({folder, _EVERYBODY}):
                yield f"{path}:{line}: {name} is not offered to {folder}"
    for name, reader in sorted(unused):
        yield f"schema.sql: {name} is offered to {reader}, which doesn't read it"


if __name__ == "__main__":
    schema = (ROOT / "schema.sql").read_text(encoding="utf-8")
    sys.exit("\n".join(faults_in(ROOT / "server" / "spider_race", schema)) or None)
