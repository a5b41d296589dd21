"""Checks for space in the folder of backups, and deletes old files from it."""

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
SPARE_BYTES = 200 * _MB  # a backup must leave this much free, for the database to grow
_DRAFT_LIFE_S = 24 * 3600


def require_space(folder: Path, size: int) -> None:
    free = shutil.disk_usage(folder).free
    if free < size + SPARE_BYTES:
        raise StoreError(
            f"it would fill the disk: {folder} has {free // _MB} MB free, "
            f"and needs {(size + SPARE_BYTES) // _MB} MB"
        )


def remove(folder: Path, names: Iterable[str]) -> None:
    """Deletes those backups, except any that a server has since used as its database."""
    for file in (folder / name for name in names):
        try:
            if not has_been_served(file):
                file.unlink(missing_ok=True)
        except OSError as error:
            log.warning("The old backup %s can't be removed: %s.", file, error.strerror)


def remove_old_drafts(folder: Path) -> None:
    """Deletes the unfinished backups that a killed process has left."""
    for draft in folder.glob(f"{DRAFT_PREFIX}*/"):
        if draft.stat().st_mtime < time.time() - _DRAFT_LIFE_S:
            shutil.rmtree(draft, ignore_errors=True)
