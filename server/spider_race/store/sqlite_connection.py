"""One connection to SQLite, on a thread of its own, and what is run on it."""

import asyncio
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from spider_race.store.database import (
    ConstraintError,
    QueryError,
    Statement,
    StoreError,
    Write,
    blaming,
    is_one_row,
    statements_of,
)

T = TypeVar("T")

DAMAGED = "it is damaged or cut short"
_BUSY_TIMEOUT_S = 2
_CACHE_KB = 256  # the system caches the file as well
_FIRST_TO_DROP_COLUMNS = 3, 35


class Connection:
    """A connection that opens on first use. `options` are those of SQLite's `file:` addresses."""

    def __init__(self, path: Path, options: str) -> None:
        self._address = f"{path.absolute().as_uri()}?{options}"
        self._thread = ThreadPoolExecutor(1, "sqlite")
        self._connection: sqlite3.Connection | None = None

    async def run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        with _classified_errors():
            return await asyncio.wrap_future(self._thread.submit(lambda: work(self._connect())))

    async def aclose(self) -> None:
        await asyncio.wrap_future(self._thread.submit(self._disconnect))

    def _connect(self) -> sqlite3.Connection:
        if self._connection is None:
            self._connection = sqlite3.connect(
                self._address, uri=True, timeout=_BUSY_TIMEOUT_S, isolation_level=None
            )
            self._connection.row_factory = sqlite3.Row
            self._connection.execute(f"PRAGMA cache_size = -{_CACHE_KB}")
        return self._connection

    def _disconnect(self) -> None:
        if self._connection is not None:
            self._connection.close()
            self._connection = None


def with_sqlite_holes(sql: str) -> str:
    """Rewrites $1 as ?1, since sqlite3 takes $1 as a name and ?1 as a position."""
    return sql.replace("$", "?")


def run_script(connection: sqlite3.Connection, script: str) -> None:
    if "DROP COLUMN" in script and sqlite3.sqlite_version_info < _FIRST_TO_DROP_COLUMNS:
        raise StoreError(
            f"its format takes SQLite 3.35 or newer, and this Python has {sqlite3.sqlite_version}"
        )
    connection.executescript(f"BEGIN; {script} COMMIT;")


def commit(connection: sqlite3.Connection, writes: Sequence[Write]) -> None:
    with connection:
        if not is_one_row(writes):
            connection.execute("BEGIN IMMEDIATE")
        for write in writes:
            with blaming(write), _classified_errors():
                _execute(connection, write)


def _execute(connection: sqlite3.Connection, write: Write) -> None:
    if isinstance(write, Statement):
        connection.executemany(with_sqlite_holes(write.sql), write.rows)
        return
    sql, (arguments,) = write.query
    for each in statements_of(
        write, connection.execute(with_sqlite_holes(sql), arguments).fetchall()
    ):
        _execute(connection, each)


@contextmanager
def _classified_errors() -> Iterator[None]:
    try:
        yield
    except sqlite3.IntegrityError as error:
        raise ConstraintError(str(error)) from error
    except (sqlite3.Error, OverflowError, UnicodeError) as error:
        # Errors of the file or the disk have codes of their own. Wrong SQL has the general one,
        # and wrong arguments have none.
        is_bug = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) == sqlite3.SQLITE_ERROR
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_CORRUPT:
            raise StoreError(DAMAGED) from error
        raise (QueryError if is_bug else StoreError)(str(error)) from error
