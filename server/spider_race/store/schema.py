"""The stored format: its version, its tables, and the migrations from older versions."""

from pathlib import Path

from spider_race.runtime.bundled import bundled
from spider_race.store.database import StoreError

# NNNN.sql takes a database from the version before to version NNNN, on both stores. schema.sql
# always describes the newest.
MIGRATIONS = Path(__file__).with_name("migrations")
UNFINISHED_COPY = 0


def newest_version() -> int:
    return max(int(file.stem) for file in MIGRATIONS.glob("*.sql"))


def script_from(version: int | None) -> str:
    """Returns the SQL that brings that version, or an empty database, up to date.

    Run it in one transaction.
    """
    if version is None:
        return bundled("schema.sql").read_text(encoding="utf-8")
    return _steps(known_version(version) + 1, newest_version())


def script_creating(version: int) -> str:
    """Returns the SQL that creates the empty tables of that version."""
    return script_from(None) if version == newest_version() else _steps(1, version)


def known_version(version: int | None) -> int:
    """Returns the version, but raises for a database that is empty, half copied or too new."""
    if version is None:
        raise StoreError("it has no Spider Race data")
    if version == UNFINISHED_COPY:
        raise StoreError("it is a copy that was cut short")
    if version > (newest := newest_version()):
        raise StoreError(
            f"it was written by a newer Spider Race (format {version}; this one reads up to "
            f"{newest}), so use that version"
        )
    return version


def require_up_to_date(version: int | None) -> None:
    if known_version(version) < newest_version():
        raise StoreError("its format is an older one, so start the server on it once")


def _steps(first: int, last: int) -> str:
    return "".join(
        f"{(MIGRATIONS / f'{step:04}.sql').read_text(encoding='utf-8')}\n"
        f"UPDATE schema_version SET version = {step};\n"
        for step in range(first, last + 1)
    )
