"""Jobs as they are stored. `cluster/jobs.py` runs them."""

from typing import ClassVar, NamedTuple, Self

import msgspec
from msgspec import Struct

from spider_race.runtime.askers import SERVER, Asker, Shares
from spider_race.store.database import Database, Statement, statement

_ADD = "INSERT INTO jobs (kind, payload) VALUES ($1, $2) ON CONFLICT DO NOTHING"
_UNTRIED = "SELECT count(*) FROM jobs WHERE kind = $1 AND tries = 0"
_ADD_WITHIN_SHARES = f"""
    INSERT INTO jobs (kind, payload, asked_by, asked_from)
    SELECT CAST($1 AS TEXT), CAST($2 AS TEXT), CAST($3 AS TEXT), CAST($4 AS TEXT)
    WHERE ({_UNTRIED} AND asked_by = $3) < $5 AND ({_UNTRIED} AND asked_from = $4) < $6
        AND ({_UNTRIED}) < $7
    ON CONFLICT DO NOTHING
"""
_THAT_ONE = "WHERE kind = $1 AND payload = $2"
RETRY_AFTER_MS = 5000
_LONGEST_PAUSE_MS = 3_600_000
_PAUSE_AT_MOST = f"({RETRY_AFTER_MS} << CASE WHEN tries > 10 THEN 10 ELSE tries END)"
# One that lies further ahead than its pause was put off before the clock was set back.
_DUE = f"""
    SELECT * FROM jobs WHERE kind = $1 AND (due_at <= $2 OR due_at > $2 + {_PAUSE_AT_MOST})
    ORDER BY due_at LIMIT 100
"""


class Job(Struct, frozen=True):
    """A subclass's fields say what to do. Equal jobs are stored once."""

    name: ClassVar[str]


class StoredJob(NamedTuple):
    kind: str
    payload: str
    tries: int = 0
    has_asker: bool = False

    @classmethod
    def of(cls, job: Job) -> Self:
        return cls(job.name, msgspec.json.encode(job).decode())

    def done(self) -> Statement:
        return statement(f"DELETE FROM jobs {_THAT_ONE}", self.kind, self.payload)

    def postponed(self, wall: int) -> Statement:
        until = wall + min(RETRY_AFTER_MS * 2**self.tries, _LONGEST_PAUSE_MS)
        sql = f"UPDATE jobs SET tries = tries + 1, due_at = $3 {_THAT_ONE}"
        return statement(sql, self.kind, self.payload, until)

    async def failures(self, database: Database) -> int | None:
        """How often it has failed, or None if it is not stored."""
        rows = await database.fetch(f"SELECT tries FROM jobs {_THAT_ONE}", self.kind, self.payload)
        return rows[0]["tries"] if rows else None

    async def asker(self, database: Database) -> Asker:
        sql = f"SELECT asked_by, asked_from FROM jobs {_THAT_ONE} AND asked_by IS NOT NULL"
        rows = await database.fetch(sql, self.kind, self.payload)
        return Asker(rows[0]["asked_by"], rows[0]["asked_from"]) if rows else SERVER


def added_job(job: Job) -> Statement:
    """Commit this with whatever calls for the job."""
    return statement(_ADD, *StoredJob.of(job)[:2])


def added_within(shares: Shares, job: Job, asker: Asker) -> Statement:
    return statement(_ADD_WITHIN_SHARES, *StoredJob.of(job)[:2], *asker, *shares)


async def askers_of(database: Database, kind: type[Job]) -> list[Asker]:
    """One for each job that has not failed."""
    sql = "SELECT asked_by, asked_from FROM jobs WHERE kind = $1 AND tries = 0"
    return [Asker(r["asked_by"], r["asked_from"]) for r in await database.fetch(sql, kind.name)]


async def due_jobs(database: Database, kind: type[Job], wall: int) -> list[StoredJob]:
    rows = await database.fetch(_DUE, kind.name, wall)
    return [
        StoredJob(row["kind"], row["payload"], row["tries"], bool(row["asked_by"])) for row in rows
    ]
