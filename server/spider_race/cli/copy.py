"""The commands that copy a whole database. None of them changes its source, or its format."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path

import click

from spider_race.cli.database import closing, db_option, failing_as, run
from spider_race.store.backups import save_backup, tables_to_back_up
from spider_race.store.copying import Advance, Table, count_rows, inserts_from, tables_of
from spider_race.store.database import Database, StoreError
from spider_race.store.players import has_players
from spider_race.store.schema import known_version
from spider_race.store.sqlite import Sqlite


@click.command()
@db_option
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def backup(db: str, file: Path) -> None:
    """Save the database as it is at one moment, to a new SQLite FILE. Races may go on meanwhile."""
    if file.exists():
        raise click.ClickException(f"{file} exists already. Choose another name.")

    async def save() -> None:
        async with closing(db) as source:
            with failing_as(f"Can't back up {source}"):
                version = known_version(await source.open_to_read())
                async with _progress(source, tables_to_back_up(version)) as advance:
                    await save_backup(source, version, file, advance)

    run(save())
    click.echo(f"Saved to {file}.")


@click.command()
@click.argument("source")
@click.argument("target")
def copy(source: str, target: str) -> None:
    """Move everything from SOURCE into an empty TARGET, such as from SQLite into PostgreSQL.

    Stop the server first: a move made after the copy would be left behind.
    """

    async def move() -> None:
        async with closing(source) as old, closing(target) as new:
            with failing_as(f"Can't copy {old}"):
                version = known_version(await old.open_to_read(alone=True))
            with failing_as(f"Can't copy to {new}"):
                await new.lock()
                if await _version_if_any(new) is not None and await has_players(new):
                    raise StoreError("it already has players")
                await _copy(old, new, version, tables_of(version))
            click.echo(f"Copied to {new}.")

    run(move())


async def _version_if_any(target: Database) -> int | None:
    is_missing = isinstance(target, Sqlite) and not target.path.exists()
    return None if is_missing else await target.open_to_read()


async def _copy(source: Database, target: Database, version: int, tables: Sequence[Table]) -> None:
    async with _progress(source, tables) as advance:
        await target.replace_with(version, inserts_from(source, tables, advance))


@asynccontextmanager
async def _progress(source: Database, tables: Sequence[Table]) -> AsyncIterator[Advance]:
    with click.progressbar(length=await count_rows(source, tables), label="Copying") as bar:
        yield bar.update
