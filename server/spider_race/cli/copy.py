import asyncio
import tempfile
from pathlib import Path

import click

from spider_race.cli.database import db_option, opened, run
from spider_race.store.database import Database


@click.command()
@db_option
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def backup(db: str, file: Path) -> None:
    """Save the database as it is at one moment, to a new SQLite FILE. Races may go on meanwhile."""
    if file.exists():
        raise click.ClickException(f"{file} exists already. Choose another name.")

    async def save() -> None:
        # Named so that what `kill -9` leaves behind can't be mistaken for a backup.
        with tempfile.TemporaryDirectory(prefix=".unfinished-backup-", dir=file.parent) as folder:
            draft = Path(folder, "unfinished")
            async with opened(db, beside_server=True) as source, opened(str(draft)) as target:
                await _copy(source, target)
            await asyncio.to_thread(draft.rename, file)  # so that the file is whole, or not there

    try:
        run(save())
    except OSError as error:
        raise click.ClickException(f"Can't write {file}: {error.strerror}.") from None
    click.echo(f"Saved to {file}.")


@click.command()
@click.argument("source")
@click.argument("target")
def copy(source: str, target: str) -> None:
    """Move everything from SOURCE into an empty TARGET, such as from SQLite into PostgreSQL.

    Stop the server first: a move made after the copy would be left behind.
    """
    from spider_race.store.copying import count_rows

    if "://" not in source and not Path(source).expanduser().is_file():
        raise click.ClickException(f"There is no file {source}.")

    async def move() -> None:
        async with opened(source) as old, opened(target) as new:
            await _copy(old, new)
            click.echo(f"Copied {await count_rows(new)} rows to {new}.")

    run(move())


async def _copy(source: Database, target: Database) -> None:
    from spider_race.store.copying import copy_rows, count_rows

    with click.progressbar(length=await count_rows(source), label="Copying") as bar:
        await copy_rows(source, target, bar.update)
