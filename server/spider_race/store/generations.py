"""Recovery: saves what a generation has left in the journal, and stops the clocks that it ran."""

import logging
from collections import defaultdict
from collections.abc import Iterable, Sequence

import msgspec

from spider_race.engine.game import Action
from spider_race.runtime.slices import in_slices
from spider_race.store.database import Computed, Database, Row, Statement, Write, statement
from spider_race.store.timelines import file_stretches

# While a race runs, the uptime is stored this often. A clock resumes twice that far after the
# last stored uptime, since players may have been shown a later time, and it must not go back.
HEARTBEAT_MS = 500
RESUME_MARGIN_MS = 2 * HEARTBEAT_MS

JournalAction = tuple[str, str, int, int, Action]  # the race, player, seq, time and action
_ByPlayer = defaultdict[tuple[str, str], list[JournalAction]]

_STOP_CLOCKS = """
    UPDATE races SET stopped_ms = $2 - origin_ms, run = NULL, origin_ms = NULL WHERE run = $1
"""
_STOP_CLOCK_IN_ROOM = """
    UPDATE races SET stopped_ms = $2 - origin_ms, run = NULL, origin_ms = NULL
    WHERE room = $1 AND run IS NOT NULL
"""
_JOURNAL_OF_ROOM = """
    SELECT id, actions FROM races JOIN journal ON journal.run = races.run
    WHERE room = $1 AND actions LIKE '%' || id || '%'
"""
_KEEP_FOR_THE_HOST = "UPDATE journal SET run = 'unreadable' WHERE run = $1 AND actions = $2"

log = logging.getLogger(__name__)

_decode = msgspec.json.Decoder(list[JournalAction]).decode


def add_generation(generation: str) -> Statement:
    return statement("INSERT INTO runs (id) VALUES ($1)", generation)


async def generations_besides(database: Database, generation: str) -> list[str]:
    return [
        row["id"] for row in await database.fetch("SELECT id FROM runs WHERE id <> $1", generation)
    ]


async def recover_generation(database: Database, generation: str) -> list[Statement]:
    """Returns the statements that file a generation's journal and stop its clocks.

    The generation must be unable to commit any more. Running them twice does no harm.
    """
    rows = await database.fetch("SELECT uptime_ms, actions FROM journal WHERE run = $1", generation)
    by_player: _ByPlayer = defaultdict(list)
    unreadable: list[tuple[object, ...]] = []
    async for row in in_slices(rows):
        try:
            _gather(by_player, _decode(row["actions"]))
        except msgspec.DecodeError:
            log.exception("A row of the journal can't be read. It is kept, marked 'unreadable'.")
            unreadable.append((generation, row["actions"]))
    uptime_ms = max((row["uptime_ms"] for row in rows), default=0)
    return [
        *[_file_entries(entries) async for entries in in_slices(by_player.values())],
        Statement(_KEEP_FOR_THE_HOST, unreadable),
        statement(_STOP_CLOCKS, generation, uptime_ms + RESUME_MARGIN_MS),
        statement("UPDATE pool SET run = NULL WHERE run = $1", generation),
        statement("DELETE FROM owners WHERE run = $1", generation),
        statement("DELETE FROM journal WHERE run = $1", generation),
        statement("DELETE FROM runs WHERE id = $1", generation),
    ]


def recover_room(room_id: str, uptime_ms: int) -> list[Write]:
    """Returns the writes that file one failed room's actions and stop its clock."""

    def file(rows: Sequence[Row]) -> list[Statement]:
        by_player: _ByPlayer = defaultdict(list)
        for row in rows:
            _gather(by_player, (e for e in _decode(row["actions"]) if e[0] == row["id"]))
        return list(map(_file_entries, by_player.values()))

    return [
        Computed(statement(_JOURNAL_OF_ROOM, room_id), file),
        statement(_STOP_CLOCK_IN_ROOM, room_id, uptime_ms),
    ]


def _gather(by_player: _ByPlayer, entries: Iterable[JournalAction]) -> None:
    for entry in entries:
        by_player[entry[:2]].append(entry)


def _file_entries(entries: list[JournalAction]) -> Statement:
    stretches: list[tuple[str, str, int, list[tuple[int, Action]]]] = []
    expected = None
    for race, player, seq, time_ms, action in sorted(entries):
        if (race, player, seq) != expected:
            stretches.append((race, player, seq, []))
        stretches[-1][-1].append((time_ms, action))
        expected = race, player, seq + 1
    return file_stretches(
        (race, player, seq, tuple(timed)) for race, player, seq, timed in stretches
    )
