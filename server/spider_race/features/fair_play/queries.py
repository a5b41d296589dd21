"""Holds, the positions that find a copy, and each player's luck."""

from collections import Counter
from collections.abc import Sequence

import msgspec
from msgspec import Struct

from spider_race.features.fair_play.lines import SHARED_BY_A_COPY
from spider_race.store.database import Computed, Database, Row, Statement, holes, statement
from spider_race.store.exports import Section
from spider_race.store.verdicts import HoldReason

MOST_SHOWN = 20
_FORGOTTEN_AT_ONCE = 500

# A result is held once at most, so that nothing overrules the operator's release.
_HOLD = """
    UPDATE entrants SET held = $3 WHERE race = $1 AND player = $2 AND NOT struck
    AND NOT EXISTS (SELECT 1 FROM holds WHERE race = $1 AND player = $2)
"""
_NOTE_HOLD = """
    INSERT INTO holds (race, player, reason, evidence, held_at)
    SELECT race, player, held, CAST($3 AS TEXT), CAST($4 AS BIGINT) FROM entrants
    WHERE race = $1 AND player = $2 AND held IS NOT NULL ON CONFLICT DO NOTHING
"""
_REACHED_BEFORE = """
    SELECT race, player FROM positions
    WHERE player <> $1 AND ended_at <= coalesce($2, ended_at) AND fingerprint IN ({ids})
"""
_REACH = """
    INSERT INTO positions (fingerprint, race, player, ended_at) VALUES ($1, $2, $3, $4)
    ON CONFLICT DO NOTHING
"""
_OLD_POSITIONS = f"SELECT fingerprint FROM positions WHERE ended_at < $1 LIMIT {_FORGOTTEN_AT_ONCE}"
_START_LUCK = "INSERT INTO luck (player, luck) VALUES ($1, 0) ON CONFLICT DO NOTHING"
_ADD_LUCK = """
    UPDATE luck SET luck = CASE WHEN luck + $2 > 0 THEN luck + $2 ELSE 0 END WHERE player = $1
"""
_OWN_HOLDS = f"""
    SELECT race, reason, asked_at, is_decided, kind, suits, held_at FROM holds
    JOIN entrants USING (race, player) JOIN races ON races.id = race
    WHERE player = $1 AND held IS NOT NULL ORDER BY held_at DESC LIMIT {MOST_SHOWN}
"""
_ASK = """
    UPDATE holds SET asked_at = coalesce(asked_at, $3)
    WHERE race = $1 AND player = $2 AND NOT is_decided
"""
_FINISHED_AFTER = """
    SELECT id, ended_at, options,
           EXISTS (SELECT 1 FROM entrants WHERE race = races.id AND is_checked) AS is_checked
    FROM races WHERE ended_at IS NOT NULL AND (ended_at, id) > ($1, $2)
    ORDER BY ended_at, id LIMIT $3
"""

SECTIONS = {
    "holds": Section(
        "SELECT race, reason, held_at, asked_at, is_decided FROM holds WHERE player = $1",
        key=("race",),
        booleans=("is_decided",),
    ),
    "luck": Section("SELECT player, luck FROM luck WHERE player = $1", key=("player",)),
}


class Evidence(Struct):
    pace_ms: int | None = None  # for each new card, in the quickest stretch
    shared: int | None = None  # positions, with the line of this race and player
    like_race: str | None = None
    like_player: str | None = None
    luck: float | None = None  # log10 of the odds against it


class OwnHold(Struct):
    race: str
    reason: HoldReason
    kind: str
    suits: int
    held_at: int
    has_asked: bool
    is_decided: bool


def held(
    race_id: str, player: str, reason: HoldReason, evidence: Evidence, wall: int
) -> list[Statement]:
    return [
        statement(_HOLD, race_id, player, reason),
        statement(_NOTE_HOLD, race_id, player, msgspec.json.encode(evidence).decode(), wall),
    ]


def held_if_copied(
    race_id: str, player: str, fingerprints: list[int], ended_at: int, *, is_past: bool
) -> Computed:
    """A race that ends now comes after all that are stored, whatever the clock says."""

    def verdict(rows: Sequence[Row]) -> list[Statement]:
        writes = [Statement(_REACH, [(each, race_id, player, ended_at) for each in fingerprints])]
        for line, shared in Counter((row["race"], row["player"]) for row in rows).most_common(1):
            if shared >= SHARED_BY_A_COPY:
                evidence = Evidence(shared=shared, like_race=line[0], like_player=line[1])
                writes += held(race_id, player, "copied", evidence, ended_at)
        return writes

    sql = _REACHED_BEFORE.format(ids=holes(len(fingerprints), first=3))
    return Computed(statement(sql, player, ended_at if is_past else None, *fingerprints), verdict)


def checked(race_id: str) -> Statement:
    return statement("UPDATE entrants SET is_checked = TRUE WHERE race = $1", race_id)


def released(race_id: str, player: str) -> list[Statement]:
    sql = "UPDATE entrants SET held = NULL WHERE race = $1 AND player = $2"
    return [statement(sql, race_id, player), decided(race_id, player), forgotten_luck(player)]


def decided(race_id: str, player: str) -> Statement:
    sql = "UPDATE holds SET is_decided = TRUE WHERE race = $1 AND player = $2"
    return statement(sql, race_id, player)


def asked_for_a_look(race_id: str, player: str, wall: int) -> Statement:
    return statement(_ASK, race_id, player, wall)


def added_luck(player: str, luck: float) -> list[Statement]:
    return [statement(_START_LUCK, player), statement(_ADD_LUCK, player, luck)]


def forgotten_luck(player: str) -> Statement:
    return statement("DELETE FROM luck WHERE player = $1", player)


def forgotten_positions(before: int) -> Statement:
    """Only some, so that no commit of moves waits long behind it."""
    return statement(f"DELETE FROM positions WHERE fingerprint IN ({_OLD_POSITIONS})", before)


async def has_old_positions(database: Database, before: int) -> bool:
    return bool(await database.fetch(_OLD_POSITIONS, before))


async def luck_of(database: Database, player: str) -> float:
    rows = await database.fetch("SELECT luck FROM luck WHERE player = $1", player)
    return sum(float(row["luck"]) for row in rows)


async def is_held(database: Database, race_id: str, player: str) -> bool:
    sql = "SELECT 1 FROM entrants WHERE race = $1 AND player = $2 AND held IS NOT NULL"
    return bool(await database.fetch(sql, race_id, player))


async def holds_of(database: Database, player: str) -> list[OwnHold]:
    return [
        OwnHold(
            race=row["race"],
            reason=row["reason"],
            kind=row["kind"],
            suits=row["suits"],
            held_at=row["held_at"],
            has_asked=row["asked_at"] is not None,
            is_decided=bool(row["is_decided"]),
        )
        for row in await database.fetch(_OWN_HOLDS, player)
    ]


async def finished_after(database: Database, after: tuple[int, str], most: int) -> Sequence[Row]:
    return await database.fetch(_FINISHED_AFTER, *after, most)
