"""Queries about rooms that need not load them."""

from spider_race.store.database import Database


async def room_id_by_invite(database: Database, invite: str) -> str | None:
    sql = "SELECT id FROM rooms WHERE invite = $1 ORDER BY changed_at DESC"
    rows = await database.fetch(sql, invite)
    return rows[0]["id"] if rows else None


async def has_seat(database: Database, room_id: str, player: str) -> bool:
    sql = "SELECT 1 FROM seats WHERE room = $1 AND player = $2"
    return bool(await database.fetch(sql, room_id, player))
