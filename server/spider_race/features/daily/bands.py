"""Counts a leaderboard's attempts in bands: ranges of their sort keys, coarse and fine.

A place is then the sum of a few hundred counts, however many attempts lie ahead.
"""

from typing import Literal

from spider_race.store.database import Database, Statement

KeyColumn = Literal["by_time", "by_score"]

# A band is a key shifted right by this many bits. By time, that groups attempts by progress, by
# about a minute, and by a quarter of a second. The shifts are stored, so they must not change.
_SHIFTS: dict[KeyColumn, tuple[int, ...]] = {"by_time": (32, 16, 8), "by_score": (8, 0)}
_BELOW_ANY_KEY = -(2**62)

_COUNT = """
    INSERT INTO daily_bands (day, suits, board, shift, band, attempts)
    VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (day, suits, board, shift, band)
    DO UPDATE SET attempts = daily_bands.attempts + excluded.attempts
"""
_IN_BANDS = """(
    SELECT coalesce(sum(attempts), 0) FROM daily_bands WHERE day = $1 AND suits = $2
    AND board = '{board}' AND shift = {shift} AND band >= ${first} AND band < ${last}
)"""
_IN_THE_FINEST = """(
    SELECT count(*) FROM attempts WHERE day = $1 AND suits = $2
    AND {board} >= ${first} AND {board} < ${last}
)"""


def add_to_bands(day: str, suits: int, keys: tuple[int, int], change: int) -> Statement:
    """Adds `change` to an attempt's bands. `keys` are its sort keys by time and by score."""
    rows: list[tuple[object, ...]] = [
        (day, suits, board, shift, key >> shift, change)
        for (board, shifts), key in zip(_SHIFTS.items(), keys, strict=True)
        for shift in shifts
    ]
    return Statement(_COUNT, rows)


async def count_ahead(database: Database, day: str, suits: int, board: KeyColumn, key: int) -> int:
    parts: list[str] = []
    arguments: list[object] = [day, suits]
    uncounted_from = _BELOW_ANY_KEY
    for sql, shift in [*((_IN_BANDS, each) for each in _SHIFTS[board]), (_IN_THE_FINEST, 0)]:
        arguments += uncounted_from >> shift, key >> shift
        holes = {"first": len(arguments) - 1, "last": len(arguments)}
        parts.append(sql.format(board=board, shift=shift, **holes))
        uncounted_from = key >> shift << shift
    (row,) = await database.fetch(f"SELECT {' + '.join(parts)} AS ahead", *arguments)
    return int(row["ahead"])
