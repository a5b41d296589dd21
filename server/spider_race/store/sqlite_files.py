"""Writes a whole SQLite file, which appears complete or not at all."""

import asyncio
import os
import shutil
import sqlite3
import sys
from collections.abc import AsyncIterable
from contextlib import aclosing, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from spider_race.store.database import Statement, StoreError, statement
from spider_race.store.schema import UNFINISHED_COPY, script_creating
from spider_race.store.sqlite_connection import Connection, commit, run_script

PRIVATE = 0o600
# So that what `kill -9` leaves behind can't be mistaken for a backup.
DRAFT_PREFIX = ".unfinished-backup-"
_SET_VERSION = "UPDATE schema_version SET version = $1"


async def write_file(path: Path, version: int, inserts: AsyncIterable[Statement]) -> None:
    """Writes a database file. It is not in WAL mode, so it needs and creates no other files."""
    try:
        with TemporaryDirectory(prefix=DRAFT_PREFIX, dir=path.parent) as folder:
            draft = Path(folder, "unfinished")
            async with aclosing(Connection(draft, "mode=rwc")) as connection:
                await connection.run(partial(_create_tables, version=version))
                async for insert in inserts:
                    await connection.run(partial(commit, writes=[insert]))
                await connection.run(partial(commit, writes=[statement(_SET_VERSION, version)]))
            await asyncio.to_thread(_copy_permissions, path, draft)
            await asyncio.to_thread(move_durably, draft, path)
    except OSError as error:
        raise StoreError(f"can't write {path}: {error.strerror}") from None


def move_durably(draft: Path, path: Path) -> None:
    """Renames the draft. Even after a power cut, `path` is the old file or the whole draft."""
    with draft.open("rb+") as file:
        os.fsync(file.fileno())
    draft.replace(path)
    if sys.platform != "win32":
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _create_tables(connection: sqlite3.Connection, version: int) -> None:
    connection.execute("PRAGMA synchronous = OFF")  # the file is synced once, when it is whole
    connection.execute("PRAGMA foreign_keys = ON")
    unfinished = _SET_VERSION.replace("$1", str(UNFINISHED_COPY))
    run_script(connection, f"{script_creating(version)}\n{unfinished};")


def _copy_permissions(old: Path, draft: Path) -> None:
    """Gives the draft the old file's mode and owner, or makes it private: it has sealed deals."""
    if not old.exists():
        draft.chmod(PRIVATE)
        return
    shutil.copymode(old, draft)
    if sys.platform != "win32":
        with suppress(PermissionError):
            os.chown(draft, old.stat().st_uid, old.stat().st_gid)
