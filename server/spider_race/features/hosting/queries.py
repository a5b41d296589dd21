"""Finds a room by its invite."""

from spider_race.store.database import Database


async def room_id_by_invite(database: Database, invite: str) -> str | None:
    sql = "SELECT id FROM rooms WHERE invite = $1 ORDER BY changed_at DESC"
    rows = await database.fetch(sql, invite)
    return rows[0]["id"] if rows else None
