"""Tells whether a SQLite file is the one that its -wal, or the running server, belongs to.

SQLite itself applies any -wal to any file of that name. So at each start the server puts a random
stamp in the file's header, and notes it in a .stamp file until it stops in good order.
"""

import secrets
import sqlite3
from contextlib import suppress
from io import FileIO
from pathlib import Path

from spider_race.store.database import StoreError
from spider_race.store.sqlite_files import move_durably

# Where these lie in a database's header, by https://sqlite.org/fileformat.html
_WRITE_VERSION = slice(18, 19)
_USER_VERSION = slice(60, 64)
_IN_WAL_MODE = b"\x02"


def stamp_file(database: Path) -> Path:
    return Path(f"{database}.stamp")


def has_been_served(file: Path) -> bool:
    """Whether a server has run on the file, which then has a -wal or a stamp.

    A file with a -wal is not opened: it may be this process's own database, and closing it would
    drop our locks.
    """
    if Path(f"{file}-wal").exists():
        return True
    with suppress(FileNotFoundError), FileIO(file) as opened:
        return stamp_of(opened) != 0
    return False


def require_own_wal(database: Path) -> None:
    """Raises `StoreError` if the -wal belongs to another database.

    Call this before connecting: closing any handle of a file drops the process's locks on it.
    """
    wal, noted = Path(f"{database}-wal"), stamp_file(database)
    if not (wal.exists() and wal.stat().st_size):
        return
    header = b""
    if database.exists():
        with FileIO(database) as file:
            header = _header_of(file)
    stamps = noted.read_text("ascii", "replace").split() if noted.exists() else None
    if header[_WRITE_VERSION] != _IN_WAL_MODE or (stamps and str(_stamp_in(header)) not in stamps):
        raise StoreError(
            f"{wal.name} beside it was left by another database, and the two must not be mixed. "
            "To put a backup in its place, use `spider-race restore`"
        )


def stamp_anew(connection: sqlite3.Connection, database: Path, file: FileIO) -> set[int]:
    """Returns the stamps that the header may have from now on.

    The header changes at a checkpoint, which a reader can hold back. Till then the old one counts.
    """
    (latest,) = connection.execute("PRAGMA user_version").fetchone()
    stamps = {stamp_of(file), latest}
    if len(stamps) == 1:
        latest = 1 + secrets.randbelow(2**31 - 1)
        stamps.add(latest)
    _note(stamps, database)
    connection.execute(f"PRAGMA user_version = {latest}")
    _, frames, checkpointed = connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
    if frames == checkpointed and stamp_of(file) == latest:
        _note(stamps := {latest}, database)
    return stamps


def stamp_of(file: FileIO) -> int:
    return _stamp_in(_header_of(file))


def _header_of(file: FileIO) -> bytes:
    file.seek(0)
    return file.read(_USER_VERSION.stop)


def _stamp_in(header: bytes) -> int:
    return int.from_bytes(header[_USER_VERSION], signed=True)


def _note(stamps: set[int], database: Path) -> None:
    draft = Path(f"{database}.stamp.new")
    draft.write_text(" ".join(map(str, stamps)), "ascii")
    move_durably(draft, stamp_file(database))
