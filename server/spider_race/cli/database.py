"""What the commands that work on a database share."""

import asyncio
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager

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
        asyncio.run(work)
    except (StoreError, QueryError, RefusedError) as error:
        raise click.ClickException(str(error)) from None
