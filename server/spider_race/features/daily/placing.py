"""Puts attempts on the leaderboards and takes them off, by whether their results count."""

from collections.abc import Sequence

from spider_race.features.daily import bands
from spider_race.features.daily.kind import leaderboard_roster
from spider_race.protocol.standings import Standing
from spider_race.race.entrant import Status
from spider_race.runtime.clock import DAY_MS
from spider_race.store.database import Computed, Row, Statement, statement
from spider_race.store.json_text import standing_in
from spider_race.store.rosters import join_roster, leave_roster

LOSERS_FROM = 1 << 31  # no winner's `by_score` is this high
DAYS_OF_A_HISTORY = 3

_FINISHED = f"""
    SELECT attempts.*, standing, ended_at, counts, (
        SELECT count(*) FROM (
            SELECT DISTINCT theirs.ended_at / {DAY_MS} FROM results AS theirs
            WHERE theirs.player = $1 AND theirs.counts
            AND theirs.ended_at < (results.ended_at - results.length_ms) / {DAY_MS} * {DAY_MS}
            LIMIT {DAYS_OF_A_HISTORY}
        ) AS days
    ) AS earlier_days
    FROM attempts JOIN results USING (race, player) WHERE player = $1 AND ended_at IS NOT NULL
"""
_PLACE = """
    UPDATE attempts SET by_time = $2, by_score = $3, has_history = $4, is_clean = $5 WHERE race = $1
"""
_COUNT = """
    UPDATE dailies SET entrants = entrants + $3, regulars = regulars + $4
    WHERE day = $1 AND suits = $2
"""


def recount(player: str, race_id: str | None) -> Computed:
    """Places the player's attempt in that race anew, or all their attempts if it is None."""
    sql = _FINISHED + ("AND race = $2" if race_id else "")
    return Computed(statement(sql, player, *filter(None, [race_id])), _place_attempts)


def _place_attempts(rows: Sequence[Row]) -> list[Statement]:
    place, count = Statement(_PLACE, []), Statement(_COUNT, [])
    on_or_off = []
    for row in rows:
        counts = bool(row["counts"])
        has_history = counts and row["earlier_days"] >= DAYS_OF_A_HISTORY
        result = standing_in(row["standing"], Standing)
        keys = sort_keys(result) if counts else (None, None)
        place.rows.append((row["race"], *keys, has_history, result.is_clean))
        more = counts - (row["by_time"] is not None), has_history - row["has_history"]
        count.rows.append((row["day"], row["suits"], *more))
        if more[0]:
            on_or_off.append(
                bands.add_to_bands(row["day"], row["suits"], sort_keys(result), more[0])
            )
            entry = leaderboard_roster(row["day"], row["suits"]), row["player"]
            on_or_off.append(
                join_roster(*entry, row["ended_at"]) if counts else leave_roster(*entry)
            )
    return [place, count, *on_or_off] if rows else []


def sort_keys(result: Standing) -> tuple[int, int]:
    """Returns the keys by time and by score. Each is one number to index, lower for better."""
    progress, at_ms = result.best.rank
    by_time = (progress << 32) + at_ms  # an attempt lasts far less than 2^32 ms
    by_score = (0 if result.status is Status.WON else 2 * LOSERS_FROM) - result.score
    return by_time, by_score
