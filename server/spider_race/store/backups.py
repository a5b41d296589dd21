"""Writes backups: SQLite files that copy a database of either store, in its own format version."""

import asyncio
import filecmp
import logging
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from spider_race.runtime.clock import Clock
from spider_race.store.copying import Advance, Table, inserts_from, tables_of
from spider_race.store.database import Database, QueryError, StoreError
from spider_race.store.sqlite_files import write_file
from spider_race.store.sqlite_stamp import has_been_served

log = logging.getLogger(__name__)


def tables_to_back_up(version: int) -> list[Table]:
    """Returns all tables but the pool, whose deals will have been revealed before any restore."""
    return [table for table in tables_of(version) if table.name != "pool"]


async def save_backup(
    source: Database, version: int, file: Path, advance: Advance | None = None
) -> None:
    await write_file(file, version, inserts_from(source, tables_to_back_up(version), advance))


async def back_up_before_migrating(database: Database, version: int, folder: str) -> None:
    occasion = f"before-upgrade-format-{version}"
    log.info("The format has to change, so the database is backed up first.")
    try:
        file = await new_backup_path(folder, occasion, Clock().wall())
        await save_backup(database, version, file)
    except (StoreError, QueryError) as error:
        raise StoreError(
            f"it has to be backed up before its format changes, and that failed: {error}. "
            "--backup-dir chooses the folder"
        ) from None
    await asyncio.to_thread(_remove_duplicates_of, file, occasion)
    log.info("To go back to the older version, restore %s.", file)


def _remove_duplicates_of(file: Path, occasion: str) -> None:
    """Deletes identical backups, or restarts after a failed migration would fill the disk."""
    for other in file.parent.glob(f"{occasion}-*.db"):
        if other != file and not has_been_served(other) and filecmp.cmp(other, file, shallow=False):
            other.unlink()


async def new_backup_path(folder: str | Path, occasion: str, wall: int) -> Path:
    """Creates the folder if necessary, and returns an unused path in it."""
    moment = datetime.fromtimestamp(wall / 1000, UTC).strftime("%Y-%m-%d-%H%M%S")
    return await asyncio.to_thread(_free_path, Path(folder), f"{occasion}-{moment}")


def _free_path(folder: Path, stem: str) -> Path:
    folder = folder.expanduser().absolute()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        paths = (folder / f"{stem}{f'-{n}' if n > 1 else ''}.db" for n in count(1))
        return next(path for path in paths if not path.exists())
    except FileExistsError:
        raise StoreError(f"{folder} is not a folder") from None
    except OSError as error:
        raise StoreError(f"can't write in {folder}: {error.strerror}") from None
