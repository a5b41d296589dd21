"""Each player's actions in a race, as they are filed from the journal."""

from collections.abc import Iterable, Sequence

import msgspec

from spider_race.engine.game import Action
from spider_race.race.ghosts import Timeline
from spider_race.race.race import Race
from spider_race.store.database import Database, Row, Statement, fetch_by, statement, upsert

_FILE = upsert("timelines", "race, player, first_seq", "last_seq, actions")
_FILE += " WHERE excluded.last_seq > timelines.last_seq"
_LOAD = "SELECT * FROM timelines WHERE race IN ({ids}) ORDER BY race, player, first_seq"
_LOAD_ONE = "SELECT * FROM timelines WHERE race = $1 AND player = $2 ORDER BY first_seq"

_decode = msgspec.json.Decoder(list[tuple[int, Action]]).decode

Stretch = tuple[str, str, int, Timeline]  # the race, the player, the first seq, and the actions


def filed(stretches: Iterable[Stretch]) -> Statement:
    rows: list[tuple[object, ...]] = [
        (race, player, first, first + len(timeline) - 1, msgspec.json.encode(timeline).decode())
        for race, player, first, timeline in stretches
    ]
    return Statement(_FILE, rows)


def filed_whole(race: Race) -> list[Statement]:
    return [
        statement("DELETE FROM timelines WHERE race = $1 AND first_seq > 1", race.id),
        filed((race.id, each.player, 1, each.timeline()) for each in race.people if each.seq),
    ]


async def load_timelines(
    database: Database, race_ids: Sequence[str]
) -> dict[tuple[str, str], list[tuple[int, Action]]]:
    """By race and player. While a race's clock runs, its latest actions are only in the journal."""
    found = await fetch_by(database, "race", _LOAD, race_ids)
    return _joined(row for rows in found.values() for row in rows)


async def load_timeline(database: Database, race_id: str, player: str) -> Timeline:
    rows = await database.fetch(_LOAD_ONE, race_id, player)
    return tuple(_joined(rows).get((race_id, player), ()))


def _joined(rows: Iterable[Row]) -> dict[tuple[str, str], list[tuple[int, Action]]]:
    timelines: dict[tuple[str, str], list[tuple[int, Action]]] = {}
    for row in rows:
        stretch, skipped = _decode(row["actions"]), row["first_seq"] - 1
        timeline = timelines.setdefault((row["race"], row["player"]), [])
        if skipped > len(timeline):
            raise ValueError(f"Actions before number {row['first_seq']} are missing.")
        timeline[skipped : skipped + len(stretch)] = stretch
    return timelines
