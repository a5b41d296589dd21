"""PostgreSQL, with one connection that writes and a few that read."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from urllib.parse import urlsplit

import asyncpg

from spider_race.store.database import Row, Statement, StoreError, check_version, schema

# The writing connection holds this advisory lock. So whoever gets it next knows that the last
# writer's session has ended, and with it any commit that was still on its way.
_SERVER_LOCK = int.from_bytes(b"spider", "big")
_CONNECT_TIMEOUT_S = 5
_QUERY_TIMEOUT_S = 15
_MOST_READERS = 4
_WRITER_SETTINGS = {
    "application_name": "spider-race",
    # Long enough for the session of a server that was just killed to end.
    "lock_timeout": "5s",
    # An ack means stored, whatever the database's default.
    "synchronous_commit": "on",
    # Free the lock if our machine vanishes without closing the connection.
    "tcp_keepalives_idle": "5",
    "tcp_keepalives_interval": "2",
    "tcp_keepalives_count": "3",
}


class Postgres:
    def __init__(self, url: str) -> None:
        self._url = url
        self._writer: asyncpg.Connection[asyncpg.Record] | None = None
        self._readers: asyncpg.Pool[asyncpg.Record] | None = None

    def __str__(self) -> str:
        """Without the user, the password and the query, which may hold a password too."""
        try:
            address = urlsplit(f"//{self._url.partition('://')[2].rpartition('@')[2]}")
        except ValueError:
            return "postgresql://..."
        return f"postgresql://{address.netloc}{address.path}"

    async def open(self) -> None:
        with _as_store_errors():
            self._writer = writer = await self._connect_writer()
            try:
                await writer.execute("SELECT pg_advisory_lock($1)", _SERVER_LOCK)
            except asyncpg.LockNotAvailableError:
                raise StoreError("another Spider Race server is using it") from None
            if await writer.fetchval("SELECT to_regclass('schema_version')"):
                check_version(await writer.fetchval("SELECT version FROM schema_version"))
            else:
                await writer.execute(schema())
            self._readers = await asyncpg.create_pool(
                self._url,
                min_size=1,
                max_size=_MOST_READERS,
                timeout=_CONNECT_TIMEOUT_S,
                command_timeout=_QUERY_TIMEOUT_S,
            )

    async def close(self) -> None:
        for opened in (self._readers, self._writer):
            if opened is not None:
                opened.terminate()
        self._readers = self._writer = None

    async def commit(self, statements: Sequence[Statement]) -> None:
        if (writer := self._writer) is None:
            raise StoreError("not connected")
        with _as_store_errors():
            async with writer.transaction():
                for sql, rows in statements:
                    if rows:
                        await writer.executemany(sql, rows)

    async def fetch(self, sql: str, *arguments: object) -> Sequence[Row]:
        if self._readers is None:
            raise StoreError("not connected")
        with _as_store_errors():
            return await self._readers.fetch(sql, *arguments)

    async def _connect_writer(self) -> "asyncpg.Connection[asyncpg.Record]":
        try:
            return await asyncpg.connect(
                self._url,
                timeout=_CONNECT_TIMEOUT_S,
                command_timeout=_QUERY_TIMEOUT_S,
                server_settings=_WRITER_SETTINGS,
            )
        except (ValueError, OverflowError):
            # The parser's own message may quote a piece of the password.
            message = "the URL is malformed (write @, / and # in a password as %40, %2F and %23)"
            raise StoreError(message) from None


@contextmanager
def _as_store_errors() -> Iterator[None]:
    try:
        yield
    except TimeoutError as error:
        raise StoreError("it doesn't answer") from error
    except ConnectionRefusedError as error:
        raise StoreError("the connection was refused; is PostgreSQL running there?") from error
    except (
        OSError,
        asyncpg.PostgresError,
        asyncpg.InterfaceError,
        asyncpg.InternalClientError,
    ) as error:
        raise StoreError(str(error).partition("\n")[0]) from error
