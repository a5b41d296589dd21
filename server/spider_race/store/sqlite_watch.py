"""Notices when the files of an open SQLite database are deleted or replaced.

SQLite would go on committing to files that no longer have a name, and all that would be lost.
"""

import sqlite3
from io import FileIO
from pathlib import Path

from spider_race.store.sqlite_stamp import stamp_anew, stamp_of


class FileWatch:
    def __init__(self, database: Path) -> None:
        self._database = database
        self._file = FileIO(database)
        self._stamps: set[int] = set()
        self._inodes: dict[Path, int | None] = {}

    def begin(self, connection: sqlite3.Connection) -> None:
        self._stamps = stamp_anew(connection, self._database, self._file)
        parts = (Path(f"{self._database}{suffix}") for suffix in ("", "-wal", "-shm"))
        self._inodes = {part: _inode_of(part) for part in parts}

    def lost_part(self) -> Path | None:
        """Returns a file that was deleted or replaced. Only the stamp shows an overwrite."""
        if self._stamps and stamp_of(self._file) not in self._stamps:
            return self._database
        return next((p for p, inode in self._inodes.items() if _inode_of(p) != inode), None)

    def close(self) -> None:
        """Call this after closing every connection, or they would lose their locks."""
        self._file.close()


def _inode_of(path: Path) -> int | None:
    try:
        return path.stat().st_ino
    except (FileNotFoundError, NotADirectoryError):
        return None
