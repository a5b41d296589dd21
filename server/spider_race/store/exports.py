"""What each feature stores about a player, for the download of their data."""

from typing import NamedTuple

import msgspec
from msgspec import Raw

from spider_race.protocol.chunks import Chunks, json_list
from spider_race.store.database import Database, Row
from spider_race.store.paging import in_pages


class Section(NamedTuple):
    """`sql` selects the rows of the player `$1`, and `key` names the columns that order them."""

    sql: str
    key: tuple[str, ...]
    booleans: tuple[str, ...] = ()
    json: tuple[str, ...] = ()


class Exports:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._sections: dict[str, Section] = {}

    def add(self, name: str, section: Section) -> None:
        self._sections[name] = section

    async def json_of(self, player_id: str) -> Chunks:
        """Yields a JSON object with a list of the player's rows for each section."""
        for number, (name, section) in enumerate(self._sections.items()):
            yield (b"," if number else b"{") + msgspec.json.encode(name) + b":"
            rows = in_pages(self._database, section.sql, section.key, player_id)
            async for chunk in json_list(_fields_of(row, section) async for row in rows):
                yield chunk
        yield b"}"


def _fields_of(row: Row, section: Section) -> dict[str, object]:
    fields = dict(row)
    fields |= {column: bool(row[column]) for column in section.booleans}
    return fields | {column: row[column] and Raw(row[column]) for column in section.json}
