"""What the commands that work on a database share."""

import asyncio
import signal
from collections.abc import AsyncIterator, Coroutine, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress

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
backup_dir_option = click.option(
    "--backup-dir",
    default=Settings.backup_dir,
    envvar="SPIDER_RACE_BACKUP_DIR",
    help="Where the backups go that are made without asking.",
)


@contextmanager
def failing_as(failure: str) -> Iterator[None]:
    """Turns a store or file error into a command error whose message begins with `failure`."""
    try:
        yield
    except (StoreError, QueryError) as error:
        raise click.ClickException(f"{failure}: {error}") from None
    except OSError as error:
        raise click.ClickException(f"{failure}: {error.strerror} ({error.filename})") from None


@asynccontextmanager
async def closing(address: str) -> AsyncIterator[Database]:
    """Yields the database unopened, and closes it afterwards."""
    database = database_at(address)
    try:
        yield database
    finally:
        await database.close()


@asynccontextmanager
async def opened(address: str, *, beside_server: bool = False) -> AsyncIterator[Database]:
    async with closing(address) as database:
        with failing_as(f"Can't use the database {database}"):
            await (database.visit() if beside_server else database.open())
        yield database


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
