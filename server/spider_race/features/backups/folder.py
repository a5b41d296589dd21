"""The folder of backups, as files."""

import logging
import shutil
import time
from collections.abc import Iterable
from pathlib import Path

from spider_race.store.database import StoreError
from spider_race.store.sqlite_files import DRAFT_PREFIX
from spider_race.store.sqlite_stamp import has_been_served

log = logging.getLogger(__name__)

_MB = 2**20
SPARE_BYTES = 200 * _MB  # that a backup must leave, for the database to grow in
_DRAFT_LIFE_S = 24 * 3600


def require_space(folder: Path, size: int) -> None:
    free = shutil.disk_usage(folder).free
    if free < size + SPARE_BYTES:
        raise StoreError(
            f"it would fill the disk: {folder} has {free // _MB} MB free, "
            f"and needs {(size + SPARE_BYTES) // _MB} MB"
        )


def remove(folder: Path, names: Iterable[str]) -> None:
    """All but a file that somebody has made the database of a server, this one or another."""
    for file in (folder / name for name in names):
        try:
            if not has_been_served(file):
                file.unlink(missing_ok=True)
        except OSError as error:
            log.warning("The old backup %s can't be removed: %s.", file, error.strerror)


def remove_old_drafts(folder: Path) -> None:
    """Those that a kill has left."""
    for draft in folder.glob(f"{DRAFT_PREFIX}*/"):
        if draft.stat().st_mtime < time.time() - _DRAFT_LIFE_S:
            shutil.rmtree(draft, ignore_errors=True)
