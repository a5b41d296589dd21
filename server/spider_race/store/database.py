"""What the server needs of a database. Both stores take the same SQL, with $1-style arguments."""

from collections import defaultdict
from collections.abc import AsyncIterable, AsyncIterator, Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple, Protocol

from spider_race.refusal import Reason, RefusedError
from spider_race.runtime.outages import OutageError
from spider_race.runtime.settings import Settings
from spider_race.runtime.slices import share_the_loop

SNAPSHOT_ROWS = 5000
_ROWS_PER_STEP = 1000


class StoreError(OutageError):
    """The database can't be used. The text is one line for the host, and has no password."""


class ForeignDatabaseError(StoreError):
    """The database is another program's."""


class QueryError(Exception):
    """The database works, and has refused one statement. Its transaction was rolled back."""

    write: "Write | None" = None  # the refused write, if it was part of a commit


class ConstraintError(QueryError):
    """The statement broke a constraint. A caller who expects that turns it into a refusal."""


class Row(Protocol):
    def __getitem__(self, column: str, /) -> Any: ...  # noqa: ANN401

    def keys(self) -> Iterable[str]: ...


class Statement(NamedTuple):
    """SQL that runs once for each row of arguments."""

    sql: str
    rows: list[tuple[object, ...]]


def statement(sql: str, *arguments: object) -> Statement:
    return Statement(sql, [arguments])


class Computed(NamedTuple):
    """Writes that follow from a query, which runs inside the same transaction.

    `compute` may be called on another thread, and more than once, so it must be pure.
    """

    query: Statement
    compute: Callable[[Sequence[Row]], Sequence["Write"]]


Write = Statement | Computed


def required(query: Statement, refusal: Reason) -> Computed:
    """Returns a write that refuses its transaction unless the query finds a row.

    Don't give it to the journal.
    """

    def check(rows: Sequence[Row]) -> list[Statement]:
        if not rows:
            raise RefusedError(refusal)
        return []

    return Computed(query, check)


@contextmanager
def blaming(culprit: Write) -> Iterator[None]:
    try:
        yield
    except QueryError as error:
        error.write = culprit
        sql = culprit.sql if isinstance(culprit, Statement) else culprit.query.sql
        error.add_note(" ".join(sql.split()))
        raise


def is_one_row(writes: Sequence[Write]) -> bool:
    """Whether the writes are a single row, which is atomic without a BEGIN and a COMMIT."""
    return len(writes) == 1 and isinstance(writes[0], Statement) and len(writes[0].rows) == 1


def statements_of(write: Computed, rows: Sequence[Row]) -> Sequence[Write]:
    try:
        return write.compute(rows)
    except RefusedError:
        raise
    except Exception as error:
        raise QueryError("computing a write failed") from error


class Database(Protocol):
    async def open(self, backup_dir: str = Settings.backup_dir) -> None:
        """Become the only server on this database. Back up an older format, and migrate it.

        Once this returns, no commit from before it can still arrive.
        """

    async def visit(self) -> None:
        """Open the database without locking out its server. Its schema must be up to date."""

    async def open_to_read(self, *, alone: bool = False) -> int | None:
        """Open the database without changing it, and return its format, or None if it is empty.

        With `alone`, refuse if a server is using it.
        """

    async def lock(self) -> None:
        """Keep servers out until `close`. Refuse if one is using it."""

    async def close(self) -> None: ...

    async def check(self) -> None:
        """Raise if the database that was opened has gone, or is no longer locked for us."""

    async def size(self) -> int:
        """Return the database's size in bytes."""

    async def commit(self, writes: Sequence[Write]) -> None:
        """Run the writes in one transaction, and return once that is durable."""

    async def fetch(self, sql: str, *arguments: object) -> Sequence[Row]:
        """Return the query's rows, after sharing the loop so that many reads hold up no race."""

    def snapshot(self, queries: Sequence[str]) -> AsyncIterator[tuple[str, Sequence[Row]]]:
        """Yield each query's rows, some at a time, all as of one moment."""

    async def replace_with(self, version: int, inserts: AsyncIterable[Statement]) -> None:
        """Atomically replace the contents with that format and these rows. Call `lock` first."""


def holes(count: int, first: int = 1) -> str:
    """Returns that many SQL placeholders, such as "$1, $2"."""
    return ", ".join(f"${number}" for number in range(first, first + count))


async def fetch_by(
    database: Database, key: str, sql: str, ids: Sequence[str]
) -> defaultdict[str, list[Row]]:
    """Returns the query's rows grouped by the column `key`. `{ids}` in `sql` marks the ids."""
    grouped = defaultdict(list)
    rows = await database.fetch(sql.format(ids=holes(len(ids))), *ids) if ids else ()
    for number, row in enumerate(rows, 1):
        grouped[row[key]].append(row)
        if not number % _ROWS_PER_STEP:
            await share_the_loop()
    return grouped


def upsert(table: str, key: str, columns: str) -> str:
    """Returns SQL that inserts a row, or updates `columns` in the row that has the same key."""
    others = columns.split(", ")
    values = holes(len(key.split(", ")) + len(others))
    updates = ", ".join(f"{column} = excluded.{column}" for column in others)
    return (
        f"INSERT INTO {table} ({key}, {columns}) VALUES ({values}) "
        f"ON CONFLICT ({key}) DO UPDATE SET {updates}"
    )
