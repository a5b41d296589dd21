"""The one row that says which site this is."""

from spider_race.runtime.ids import new_id
from spider_race.store.database import Database, Statement, statement

_ID_LENGTH = 8


def create_site() -> Statement:
    """Inserts the site's row, unless it is there."""
    sql = "INSERT INTO site (one, id) VALUES (1, $1) ON CONFLICT DO NOTHING"
    return statement(sql, new_id()[:_ID_LENGTH])


async def site_id(database: Database) -> str | None:
    rows = await database.fetch("SELECT id FROM site")
    return rows[0]["id"] if rows else None


def note_url(url: str) -> list[Statement]:
    return [create_site(), statement("UPDATE site SET url = $1", url)]


async def latest_url(database: Database) -> str | None:
    rows = await database.fetch("SELECT url FROM site")
    return rows[0]["url"] if rows else None
