"""Gives the database for the path or URL that the host typed."""

from spider_race.store.database import Database, StoreError


def database_at(address: str, *, shared: bool = False) -> Database:
    """Each store is imported only if it is used."""
    scheme, is_url, _ = address.strip().partition("://")
    if not is_url and shared:
        raise StoreError("--nats needs PostgreSQL. Add --db postgresql://..., or leave out --nats.")
    if not is_url:
        from spider_race.store.sqlite import Sqlite

        return Sqlite(address)
    if scheme in ("postgresql", "postgres"):
        from spider_race.store.postgres import Postgres

        return Postgres(address.strip(), shared=shared)
    raise StoreError(f"A database is a file's path or a postgresql:// URL, not {scheme}://")
