"""The stored format: its version, its tables, and the way up from older versions."""

from pathlib import Path

from spider_race.runtime.bundled import bundled
from spider_race.store.database import StoreError

# NNNN.sql takes a database from the version before to version NNNN, on both stores. schema.sql
# always describes the newest.
MIGRATIONS = Path(__file__).with_name("migrations")
UNFINISHED_COPY = 0


def newest_version() -> int:
    return max((int(file.stem) for file in MIGRATIONS.glob("*.sql")), default=1)


def script_from(version: int | None) -> str:
    """What brings a database of that version, or an empty one, up to date. Run it atomically."""
    newest = newest_version()
    if version is None:
        return bundled("schema.sql").read_text(encoding="utf-8")
    if version == UNFINISHED_COPY:
        raise StoreError("it is a copy that was cut short, so drop it and copy again")
    if version > newest:
        raise StoreError(
            f"it was written by a newer Spider Race (format {version}; this one reads up to "
            f"{newest}), so upgrade the server"
        )
    return "".join(
        f"{(MIGRATIONS / f'{step:04}.sql').read_text(encoding='utf-8')}\n"
        f"UPDATE schema_version SET version = {step};\n"
        for step in range(version + 1, newest + 1)
    )


def require_up_to_date(version: int | None) -> None:
    if version is None:
        raise StoreError("it has no Spider Race data")
    if script_from(version):
        raise StoreError("its format is an older one, so start the server on it once")
