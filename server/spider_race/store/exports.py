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


_MARKED = "SELECT place AS room FROM rosters WHERE player = $1 AND mark"
_OF_ROOMS = {
    "seats": Section(
        "SELECT room, plays, ready, host = player AS hosts FROM seats "
        "JOIN rooms ON rooms.id = room WHERE player = $1",
        key=("room",),
        booleans=("plays", "ready", "hosts"),
    ),
    "removed_from": Section(f"{_MARKED} = 'removed'", key=("room",)),
    "name_hidden_in": Section(f"{_MARKED} <> 'removed'", key=("room",)),
    "races_under_way": Section(
        "SELECT race, room, kind, suits, status FROM entrants JOIN races ON races.id = race "
        "WHERE player = $1 AND phase <> 'finished'",
        key=("race",),
    ),
    "events": Section(
        "SELECT events.race, number, events.time_ms, kind FROM entrants JOIN events "
        "ON events.race = entrants.race AND events.player = entrants.player "
        "WHERE entrants.player = $1",
        key=("race", "number"),
    ),
}


class Exports:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._sections = dict(_OF_ROOMS)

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
