"""Each player's actions in a race, as they are filed from the journal."""

from collections.abc import AsyncIterator, Iterable, Sequence
from itertools import groupby
from operator import itemgetter
from typing import Literal

import msgspec

from spider_race.engine.game import Action
from spider_race.engine.notation import shared_move
from spider_race.race.entrant import Entrant
from spider_race.race.ghosts import Timeline
from spider_race.race.race import Race
from spider_race.runtime.slices import in_slices, share_the_loop
from spider_race.store.database import Database, Row, Statement, fetch_by, statement, upsert

_FILE = upsert("timelines", "race, player, first_seq", "last_seq, actions")
_FILE += " WHERE excluded.last_seq > timelines.last_seq"
_LOAD = "SELECT * FROM timelines WHERE race IN ({ids}) ORDER BY race, player, first_seq"
_LOAD_ONE = "SELECT * FROM timelines WHERE race = $1 AND player = $2 ORDER BY first_seq"

_BETWEEN_ACTIONS = "],["  # it occurs nowhere else in a timeline's JSON
_PIECE_LENGTH = 1500  # characters: about 100 actions

_decode = msgspec.json.Decoder(
    list[tuple[int, tuple[int, int, int] | Literal["deal", "undo", "hint"]]]
).decode

Stretch = tuple[str, str, int, Timeline]  # the race, the player, the first seq, and the actions


def file_stretches(stretches: Iterable[Stretch]) -> Statement:
    rows: list[tuple[object, ...]] = [
        (race, player, first, first + len(timeline) - 1, msgspec.json.encode(timeline).decode())
        for race, player, first, timeline in stretches
    ]
    return Statement(_FILE, rows)


def file_whole_race(race: Race) -> list[Statement]:
    return [
        statement("DELETE FROM timelines WHERE race = $1 AND first_seq > 1", race.id),
        file_stretches(
            (race.id, each.player, 1, each.timeline()) for each in race.people if each.seq
        ),
    ]


async def load_timeline_texts(
    database: Database, race_ids: Sequence[str]
) -> dict[tuple[str, str], str]:
    """Returns timelines as JSON, by race and player.

    While a race's clock runs, its latest actions are missing: they are only in the journal.
    """
    found = await fetch_by(database, "race", _LOAD, race_ids)
    return {
        (race_id, player): _join_stretches(stretches)
        for race_id, rows in found.items()
        async for player, stretches in in_slices(groupby(rows, itemgetter("player")))
    }


async def load_timeline_text(database: Database, race_id: str, player: str) -> str:
    """Returns the player's timeline, as the JSON that a record has."""
    return _join_stretches(await database.fetch(_LOAD_ONE, race_id, player))


async def pieces_of(text: str) -> AsyncIterator[Timeline]:
    """Yields the timeline in pieces, each small enough to decode and play in one slice."""
    start = 1
    while start < len(text) - 1:
        await share_the_loop()
        cut = text.find(_BETWEEN_ACTIONS, start + _PIECE_LENGTH)
        end = len(text) - 1 if cut < 0 else cut + 1
        yield tuple(
            (time_ms, move if isinstance(move, str) else shared_move(*move))
            for time_ms, move in _decode(f"[{text[start:end]}]")
        )
        start = end + 1


async def actions_in(text: str) -> tuple[Action, ...]:
    return tuple([action async for piece in pieces_of(text) for _, action in piece])


async def replay(entrant: Entrant, text: str, most: int | None = None) -> None:
    async for piece in pieces_of(text):
        for time_ms, action in piece:
            if entrant.seq == most:
                return
            entrant.play(action, time_ms)


def _join_stretches(stretches: Iterable[Row]) -> str:
    """Joins one player's rows, in order. They overlap where a recovery filed actions again."""
    parts, length = [], 0
    for row in stretches:
        overlap = length + 1 - row["first_seq"]
        if overlap < 0:
            raise ValueError(f"Actions before number {row['first_seq']} are missing.")
        if row["last_seq"] > length:
            parts.append(row["actions"][2:-2].split(_BETWEEN_ACTIONS, overlap)[overlap])
            length = row["last_seq"]
    return f"[[{_BETWEEN_ACTIONS.join(parts)}]]" if parts else "[]"
