"""Holds, the positions that find a copy, and each player's luck."""

from collections import Counter
from collections.abc import Callable, Sequence

import msgspec
from msgspec import Struct

from spider_race.features.fair_play.lines import SHARED_BY_A_COPY
from spider_race.features.fair_play.refusals import FairPlayRefusal
from spider_race.race.entrant import WhyNot
from spider_race.refusal import RefusedError
from spider_race.store.database import Computed, Database, Row, Statement, Write, holes, statement
from spider_race.store.exports import Section
from spider_race.store.facts import Facts, ResultChanged
from spider_race.store.results import HoldReason, find_result, hold_result

MOST_SHOWN = 20
_FORGOTTEN_AT_ONCE = 500

# A result is held once at most, so that nothing overrules the operator's release.
_MAY_BE_HELD = """
    SELECT 1 FROM results WHERE race = $1 AND player = $2 AND NOT has_verdict
    AND NOT EXISTS (SELECT 1 FROM holds WHERE race = $1 AND player = $2)
"""
_NOTE_HOLD = """
    INSERT INTO holds (race, player, reason, evidence, held_at) VALUES ($1, $2, $3, $4, $5)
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
_START_LUCK = """
    INSERT INTO luck (player, luck) SELECT id, 0 FROM player_states WHERE id = $1 AND NOT deleted
    ON CONFLICT DO NOTHING
"""
_ADD_LUCK = """
    UPDATE luck SET luck = CASE WHEN luck + $2 > 0 THEN luck + $2 ELSE 0 END WHERE player = $1
"""
_OWN_VERDICTS = f"""
    SELECT race, held, why_not, asked_at, kind, suits, ended_at FROM results
    LEFT JOIN holds USING (race, player) WHERE player = $1 AND has_verdict
    ORDER BY ended_at DESC LIMIT {MOST_SHOWN}
"""
_ASK = """
    UPDATE holds SET asked_at = coalesce(asked_at, $3)
    WHERE race = $1 AND player = $2 AND NOT is_decided
"""
_FINISHED_AFTER = """
    SELECT id, ended_at, options,
           EXISTS (SELECT 1 FROM checked_races WHERE race = races.id) AS is_checked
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
    shared: int | None = None  # how many positions match the game of `like_player` in `like_race`
    like_race: str | None = None
    like_player: str | None = None
    luck: float | None = None  # log10 of the odds against it


Hold = Callable[[HoldReason, Evidence], Write]


class OwnHold(Struct):
    """A result of the caller's that is held or struck."""

    race: str
    why_not: WhyNot
    reason: HoldReason | None
    kind: str
    suits: int
    has_asked: bool
    is_decided: bool


def prepare_hold(facts: Facts, race_id: str, player: str, wall: int) -> Hold:
    """Returns a pure function that builds the write to hold that result, inside a commit."""
    recounts = facts.publish(ResultChanged(player, race_id))

    def for_reason(reason: HoldReason, evidence: Evidence) -> Write:
        proof = msgspec.json.encode(evidence).decode()
        note = statement(_NOTE_HOLD, race_id, player, reason, proof, wall)
        writes = [hold_result(race_id, player, reason), note, *recounts]
        return Computed(
            statement(_MAY_BE_HELD, race_id, player), lambda rows: writes if rows else []
        )

    return for_reason


def hold_if_copied(
    race_id: str, player: str, fingerprints: list[int], ended_at: int, hold: Hold, *, is_past: bool
) -> Computed:
    """Stores the game's positions, and holds its result if an earlier game shares too many.

    Unless `is_past`, every stored game counts as earlier, whatever the clock says.
    """

    def verdict(rows: Sequence[Row]) -> list[Write]:
        reached = Statement(_REACH, [(each, race_id, player, ended_at) for each in fingerprints])
        for line, shared in Counter((row["race"], row["player"]) for row in rows).most_common(1):
            if shared >= SHARED_BY_A_COPY:
                evidence = Evidence(shared=shared, like_race=line[0], like_player=line[1])
                return [reached, hold("copied", evidence)]
        return [reached]

    sql = _REACHED_BEFORE.format(ids=holes(len(fingerprints), first=3))
    return Computed(statement(sql, player, ended_at if is_past else None, *fingerprints), verdict)


def note_checked(race_id: str) -> Statement:
    return statement("INSERT INTO checked_races (race) VALUES ($1) ON CONFLICT DO NOTHING", race_id)


def note_decided(race_id: str, player: str) -> Statement:
    sql = "UPDATE holds SET is_decided = TRUE WHERE race = $1 AND player = $2"
    return statement(sql, race_id, player)


def ask_for_a_look(race_id: str, player: str, wall: int) -> Statement:
    return statement(_ASK, race_id, player, wall)


def add_luck(player: str, luck: float) -> list[Statement]:
    """Adds to a player's luck. It stops at 0, or honest games would bank credit for cheating."""
    return [statement(_START_LUCK, player), statement(_ADD_LUCK, player, luck)]


def delete_luck(player: str) -> Statement:
    return statement("DELETE FROM luck WHERE player = $1", player)


def delete_old_positions(before: int) -> Statement:
    """Deletes one batch of old positions, so that no commit of moves waits long behind it."""
    return statement(f"DELETE FROM positions WHERE fingerprint IN ({_OLD_POSITIONS})", before)


async def has_old_positions(database: Database, before: int) -> bool:
    return bool(await database.fetch(_OLD_POSITIONS, before))


async def luck_of(database: Database, player: str) -> float:
    rows = await database.fetch("SELECT luck FROM luck WHERE player = $1", player)
    return sum(float(row["luck"]) for row in rows)


def require_held(race_id: str, player: str) -> Computed:
    def check(rows: Sequence[Row]) -> list[Statement]:
        if any(row["struck"] for row in rows):
            raise RefusedError(FairPlayRefusal.RESULT_IS_STRUCK)
        if not any(row["held"] for row in rows):
            raise RefusedError(FairPlayRefusal.NOT_HELD)
        return []

    return Computed(find_result(race_id, player), check)


async def holds_of(database: Database, player: str) -> list[OwnHold]:
    return [
        OwnHold(
            race=row["race"],
            why_not=row["why_not"],
            reason=row["held"],
            kind=row["kind"],
            suits=row["suits"],
            has_asked=row["asked_at"] is not None,
            is_decided=row["why_not"] == "struck",
        )
        for row in await database.fetch(_OWN_VERDICTS, player)
    ]


async def finished_after(database: Database, after: tuple[int, str], most: int) -> Sequence[Row]:
    return await database.fetch(_FINISHED_AFTER, *after, most)
