"""The place of the last of 100,000 entrants of a daily, and of a million, on PostgreSQL."""

import random
import statistics
import time

import asyncpg

from bench import bed
from bench.past import Past
from spider_race.cli.database import opened
from spider_race.features.daily.bands import add_to_bands
from spider_race.features.daily.kind import DailyAttempt, attempt_options
from spider_race.features.daily.leaderboard import Leaderboard
from spider_race.features.daily.queries import add_daily
from spider_race.race.names import RefusedWords
from spider_race.race.ranking import Best
from spider_race.rooms.known_names import KnownNames
from spider_race.rooms.player_changes import PlayerChanges
from spider_race.runtime.clock import Clock
from spider_race.runtime.process import run_with_many_sockets
from spider_race.store.names import Names

_DAY = "2030-06-15"
_LAST_MS = 1_200_000


async def _fill(db: str, size: int) -> str:
    """The crowd has all won, within 20 minutes."""
    async with opened(db) as database:
        past = Past(database)
        last, _ = past.new_player()
        past.write(add_daily(_DAY, past.deal))
        rules = DailyAttempt(day=_DAY), attempt_options(1)
        room = await past.add_race(*rules, last, time_ms=_LAST_MS)
        await past.commit()
    progress, _ = Best(8, 0, 0).rank
    keys = [(progress << 32) + random.randrange(_LAST_MS) for _ in range(size - 1)]
    counts: dict[tuple[object, ...], int] = {}
    for key in keys:
        for row in add_to_bands(_DAY, 1, (key, 0), 1).rows:
            counts[row[:-1]] = counts.get(row[:-1], 0) + 1
    connection = await asyncpg.connect(db)
    await connection.execute("SET session_replication_role = replica")  # no foreign keys: quicker
    await connection.copy_records_to_table(
        "attempts",
        columns=("day", "suits", "player", "room", "race", "by_time", "by_score"),
        records=((_DAY, 1, str(n), room.id, str(n), key, 0) for n, key in enumerate(keys)),
    )
    sql = add_to_bands(_DAY, 1, (0, 0), 0).sql
    await connection.executemany(sql, [(*band, count) for band, count in counts.items()])
    await connection.execute("VACUUM ANALYZE")
    await connection.close()
    return last.id


async def main() -> None:
    async with bed.postgres_server() as postgres:
        for size in (100_000, 1_000_000):
            db = await postgres.new_database()
            last, waits_ms = await _fill(db, size), []
            async with opened(db) as database:
                for _ in range(50):
                    names = KnownNames(Names(database, RefusedWords()), PlayerChanges(Clock()))
                    begun = time.perf_counter()
                    row = await Leaderboard(database, names, _DAY, 1, "time").row_of(last)
                    waits_ms.append(1000 * (time.perf_counter() - begun))
            print(f"place {row and row.place:,} of {size:,}: {statistics.median(waits_ms):.1f} ms")


if __name__ == "__main__":
    run_with_many_sockets(main())
