"""What the commands that work on a database share."""

import asyncio
import signal
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager, suppress

import click

from spider_race.refusal import RefusedError
from spider_race.runtime.settings import Settings
from spider_race.store.address import database_at
from spider_race.store.database import Database, QueryError, StoreError

db_option = click.option(
    "--db",
    default=Settings.db,
    envvar="SPIDER_RACE_DB",
    help="A SQLite file, or a postgresql:// URL.",
)


@asynccontextmanager
async def opened(address: str, *, beside_server: bool = False) -> AsyncIterator[Database]:
    database = database_at(address)
    try:
        try:
            await (database.visit() if beside_server else database.open())
        except StoreError as error:
            raise StoreError(f"Can't use the database {database}: {error}") from None
        yield database
    finally:
        await database.close()


def run(work: Coroutine[object, object, None]) -> None:
    try:
        asyncio.run(_until_terminated(work))
    except asyncio.CancelledError:
        raise SystemExit(128 + signal.SIGTERM) from None
    except (StoreError, QueryError, RefusedError) as error:
        raise click.ClickException(str(error)) from None


async def _until_terminated(work: Coroutine[object, object, None]) -> None:
    """SIGTERM cancels the work as Ctrl+C does, so that it cleans up after itself."""
    task = asyncio.ensure_future(work)
    with suppress(NotImplementedError, RuntimeError):  # on Windows, or off the main thread
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    await task
