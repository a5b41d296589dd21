"""Checks a backup, and saves what it is about to replace."""

import asyncio
from pathlib import Path

from spider_race.runtime.clock import Clock
from spider_race.store.backups import new_backup_path, save_backup
from spider_race.store.copying import count_rows, tables_of
from spider_race.store.database import Database, ForeignDatabaseError, QueryError, StoreError
from spider_race.store.schema import known_version
from spider_race.store.sqlite import Sqlite


async def version_of_backup(source: Database, target: Database) -> int:
    """Returns the backup's format version. Raises `StoreError` unless the backup is intact."""
    if not isinstance(source, Sqlite):
        raise StoreError("a backup is a file")
    if str(source) == str(target):
        raise StoreError("it is the database itself")
    version = known_version(await source.open_to_read())
    await source.require_whole()
    try:
        await count_rows(source, tables_of(version))
    except QueryError as error:
        raise StoreError(f"it is not a whole Spider Race database ({error})") from None
    return version


async def save_what_is_replaced(target: Database, folder: str) -> Path | None:
    wall = Clock().wall()
    try:
        if (version := await version_if_any(target)) is not None:
            file = await new_backup_path(folder, "before-restore", wall)
            await save_backup(target, known_version(version), file)
            return file
    except (StoreError, QueryError) as error:
        if isinstance(error, ForeignDatabaseError) or not isinstance(target, Sqlite):
            raise
    if not (isinstance(target, Sqlite) and target.has_bytes):
        return None
    file = await new_backup_path(folder, "unreadable-before-restore", wall)
    return await asyncio.to_thread(target.save_raw_copy, file)


async def version_if_any(target: Database) -> int | None:
    is_missing = isinstance(target, Sqlite) and not target.path.exists()
    return None if is_missing else await target.open_to_read()
