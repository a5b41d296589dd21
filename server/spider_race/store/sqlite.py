"""SQLite, with one thread that writes and one that reads."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from operator import methodcaller
from pathlib import Path
from typing import TypeVar

import filelock

from spider_race.runtime.slices import share_the_loop
from spider_race.store.database import (
    SNAPSHOT_ROWS,
    ConstraintError,
    QueryError,
    Row,
    Statement,
    StoreError,
    Write,
    blaming,
    is_one_row,
    statements_of,
)
from spider_race.store.schema import require_up_to_date, script_from

T = TypeVar("T")

_BUSY_TIMEOUT_S = 2
# A server that was killed a moment ago may not have let go yet.
_LOCK_WAIT_S = 1
_CACHE_KB = 256  # the system caches the file as well


class _Connection:
    """A connection that lives on a thread of its own."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._thread = ThreadPoolExecutor(1, "sqlite")
        self._connection: sqlite3.Connection | None = None

    async def run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        with _classified_errors():
            return await asyncio.wrap_future(self._thread.submit(lambda: work(self._connect())))

    async def close(self) -> None:
        await asyncio.wrap_future(self._thread.submit(self._disconnect))

    def _connect(self) -> sqlite3.Connection:
        if self._connection is None:
            self._connection = sqlite3.connect(
                self._path, timeout=_BUSY_TIMEOUT_S, isolation_level=None
            )
            self._connection.row_factory = sqlite3.Row
            self._connection.execute(f"PRAGMA cache_size = -{_CACHE_KB}")
        return self._connection

    def _disconnect(self) -> None:
        if self._connection is not None:
            self._connection.close()
            self._connection = None


class Sqlite:
    def __init__(self, path: str) -> None:
        self._path = Path(path).expanduser().resolve()
        self._lock = filelock.FileLock(f"{self._path}.lock", _LOCK_WAIT_S, thread_local=False)
        self._writer = _Connection(self._path)
        self._reader = _Connection(self._path)

    def __str__(self) -> str:
        return str(self._path)

    async def open(self) -> None:
        await asyncio.to_thread(self._take_lock)
        try:
            await self._writer.run(_prepare)
        except QueryError as error:
            raise StoreError(str(error)) from error

    async def visit(self) -> None:
        if not self._path.is_file():
            raise StoreError("there is no such file")
        require_up_to_date(await self._reader.run(_version))

    async def close(self) -> None:
        await self._reader.close()
        await self._writer.close()
        self._lock.release(force=True)

    async def commit(self, writes: Sequence[Write]) -> None:
        await self._writer.run(lambda connection: _commit(connection, writes))

    async def fetch(self, sql: str, *arguments: object) -> Sequence[Row]:
        rows = await self._reader.run(lambda c: c.execute(_numbered(sql), arguments).fetchall())
        await share_the_loop()
        return rows

    async def snapshot(self, queries: Sequence[str]) -> AsyncIterator[tuple[str, Sequence[Row]]]:
        await self.fetch("BEGIN")
        for query in queries:
            cursor = await self._reader.run(methodcaller("execute", query))
            while rows := await self._reader.run(partial(_some_rows, cursor)):
                yield query, rows
        await self.fetch("COMMIT")

    def _take_lock(self) -> None:
        if not self._path.parent.is_dir():
            raise StoreError("its folder doesn't exist")
        if self._path.is_dir():
            raise StoreError("it is a folder, not a file")
        try:
            self._lock.acquire()
        except filelock.Timeout:
            raise StoreError("another Spider Race server is using it") from None
        except OSError as error:
            raise StoreError(error.strerror or str(error)) from error


def _some_rows(cursor: sqlite3.Cursor, _: sqlite3.Connection) -> list[sqlite3.Row]:
    return cursor.fetchmany(SNAPSHOT_ROWS)


def _numbered(sql: str) -> str:
    """sqlite3 takes $1 as a name, and ?1 as a position."""
    return sql.replace("$", "?")


def _version(connection: sqlite3.Connection) -> int | None:
    tables = {row["name"] for row in connection.execute("SELECT name FROM sqlite_master")}
    if "schema_version" in tables:
        return int(connection.execute("SELECT version FROM schema_version").fetchone()[0])
    if tables:
        raise StoreError("it is another program's database")
    return None


def _prepare(connection: sqlite3.Connection) -> None:
    # Look before anything is written, so that a file we refuse stays untouched.
    script = script_from(_version(connection))
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA fullfsync = ON")  # on macOS, a plain fsync stops at the disk's cache
    connection.execute("PRAGMA foreign_keys = ON")
    if script:
        connection.executescript(f"BEGIN; {script} COMMIT;")


def _commit(connection: sqlite3.Connection, writes: Sequence[Write]) -> None:
    with connection:
        if not is_one_row(writes):
            connection.execute("BEGIN IMMEDIATE")
        for write in writes:
            with blaming(write), _classified_errors():
                _execute(connection, write)


def _execute(connection: sqlite3.Connection, write: Write) -> None:
    if isinstance(write, Statement):
        connection.executemany(_numbered(write.sql), write.rows)
        return
    sql, (arguments,) = write.query
    for each in statements_of(write, connection.execute(_numbered(sql), arguments).fetchall()):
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
        raise (QueryError if is_bug else StoreError)(str(error)) from error
