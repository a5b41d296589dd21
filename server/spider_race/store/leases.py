"""Which generations of a cluster are alive, by PostgreSQL's clock, and what each owns."""

from collections.abc import Sequence
from enum import Enum, auto

from spider_race.store.database import Database, Row, Statement, fetch_by, statement

LEASE_S = 5

_NOW = "CAST(extract(epoch FROM clock_timestamp()) * 1000 AS BIGINT)"
_SESSION_NAME = "'spider-race ' || $1"
_TAKE = f"INSERT INTO runs (id, address, lease_until) VALUES ($1, $2, {_NOW} + {LEASE_S * 1000})"
_RENEW = f"""
    UPDATE runs SET lease_until = {_NOW} + {LEASE_S * 1000}
    WHERE id = $1 AND lease_until IS NOT NULL
"""
# Shortens overlong leases. If the clock is set back, a frozen node's would last that much longer.
_CUT_BACK = f"""
    UPDATE runs SET lease_until = {_NOW} + {LEASE_S * 1000} WHERE id IN (
        SELECT id FROM runs WHERE lease_until > {_NOW} + {LEASE_S * 1000} FOR UPDATE SKIP LOCKED
    )
"""
_REVOKE = f"UPDATE runs SET lease_until = NULL WHERE id = $1 AND lease_until < {_NOW}"
# A generation's writing session holds this lock, so a free lock shows that the session has ended.
_LOCK_FOR_THE_SESSION = "SELECT pg_advisory_lock(hashtextextended($1, 0))"
_RUNS = f"""
    SELECT id, lease_until - {_NOW} AS left_ms,
        pg_try_advisory_xact_lock_shared(hashtextextended(id, 0)) AS session_has_ended
    FROM runs WHERE id <> $1
"""
_END_TRANSACTION = f"""
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE application_name = {_SESSION_NAME} AND xact_start IS NOT NULL
"""
_CLAIM = "INSERT INTO owners (thing, run) VALUES ($1, $2) ON CONFLICT DO NOTHING"


class Lease(Enum):
    HELD = auto()
    ABANDONED = auto()  # its session has ended. It can't commit, but may not know yet
    EXPIRED = auto()  # it can still commit, until it is revoked
    ENDED = auto()


def insert_lease(generation: str, address: str | None) -> list[Statement]:
    named = f"SELECT set_config('application_name', {_SESSION_NAME}, false)"
    return [
        statement(_LOCK_FOR_THE_SESSION, generation),
        statement(_TAKE, generation, address),
        statement(named, generation),
    ]


async def address_of(database: Database, generation: str) -> str | None:
    rows = await database.fetch("SELECT address FROM runs WHERE id = $1", generation)
    return rows[0]["address"] if rows else None


def extend_lease(generation: str) -> list[Statement]:
    return [statement(_RENEW, generation), statement(_CUT_BACK)]


def revoke_lease(generation: str) -> Statement:
    """Returns the UPDATE that ends an expired lease, after which its generation can't commit.

    The UPDATE waits for any commit that the generation has begun.
    """
    return statement(_REVOKE, generation)


def end_lease(generation: str) -> Statement:
    return statement("UPDATE runs SET lease_until = NULL WHERE id = $1", generation)


async def break_off_transaction(database: Database, generation: str) -> None:
    """Ends the generation's open transaction, whose locks a frozen node would hold for good."""
    await database.fetch(_END_TRANSACTION, generation)


async def leases_besides(database: Database, generation: str) -> dict[str, Lease]:
    def state(row: Row) -> Lease:
        if row["left_ms"] is None:
            return Lease.ENDED
        if row["left_ms"] < 0:
            return Lease.EXPIRED
        return Lease.ABANDONED if row["session_has_ended"] else Lease.HELD

    return {row["id"]: state(row) for row in await database.fetch(_RUNS, generation)}


def insert_claims(things: Sequence[str], generation: str) -> Statement:
    """Returns the INSERT of the claims, sorted so that two claiming nodes don't deadlock."""
    return Statement(_CLAIM, [(thing, generation) for thing in sorted(things)])


def delete_claim(thing: str, generation: str) -> Statement:
    return statement("DELETE FROM owners WHERE thing = $1 AND run = $2", thing, generation)


async def owners_of(database: Database, things: Sequence[str]) -> dict[str, str]:
    found = await fetch_by(database, "thing", "SELECT * FROM owners WHERE thing IN ({ids})", things)
    return {thing: row["run"] for thing, (row,) in found.items()}
