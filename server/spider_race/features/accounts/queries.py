"""What is written about players and their tokens."""

from msgspec import Struct

from spider_race.runtime.slices import in_slices
from spider_race.store.database import Database, Statement, statement, upsert
from spider_race.store.exports import Section
from spider_race.store.players import Player, token_hash

GAMES_WORTH_KEEPING = 3

_ACCOUNT = f"""
    SELECT id, created_at, name_is_fixed,
           (SELECT count(*) FROM tokens WHERE player = id) AS devices,
           EXISTS (SELECT 1 FROM recovery_keys WHERE player = id) AS has_recovery,
           (SELECT count(*) FROM (
               SELECT 1 FROM entrants WHERE player = $1 AND standing IS NOT NULL
               LIMIT {GAMES_WORTH_KEEPING}
           ) AS played) AS games
    FROM players WHERE id = $1
"""
_ROOMS_TO_LEAVE = """
    SELECT room FROM seats JOIN players ON players.id = player JOIN rooms ON rooms.id = room
    WHERE player = $1 AND (banned OR deleted) ORDER BY changed_at DESC
"""


class Account(Struct):
    devices: int
    has_recovery: bool
    has_something_to_lose: bool
    name_is_fixed: bool


def new_player(player: Player, token: str, wall: int) -> list[Statement]:
    return [
        statement("INSERT INTO players (id, name, created_at) VALUES ($1, $2, $3)", *player, wall),
        new_token_for(player.id, token),
    ]


def new_token_for(player_id: str, token: str) -> Statement:
    return statement(
        "INSERT INTO tokens (hash, player) VALUES ($1, $2)", token_hash(token), player_id
    )


def deleted_player(player_id: str) -> list[Statement]:
    return [
        statement("UPDATE players SET deleted = TRUE WHERE id = $1", player_id),
        statement("DELETE FROM tokens WHERE player = $1", player_id),
        statement("DELETE FROM recovery_keys WHERE player = $1", player_id),
    ]


def renamed_player(player: Player) -> Statement:
    return statement("UPDATE players SET name = $2 WHERE id = $1", *player)


def fixed_name(player_id: str, is_fixed: bool) -> Statement:
    return statement("UPDATE players SET name_is_fixed = $2 WHERE id = $1", player_id, is_fixed)


def saved_recovery_key(player_id: str, key: str) -> Statement:
    return statement(upsert("recovery_keys", "player", "hash"), player_id, token_hash(key))


def revoked_tokens(hashes: list[str]) -> Statement:
    return Statement("DELETE FROM tokens WHERE hash = $1", [(digest,) for digest in hashes])


async def other_tokens(database: Database, player_id: str, token: str) -> list[str]:
    """Their hashes."""
    sql = "SELECT hash FROM tokens WHERE player = $1 AND hash <> $2"
    return [row["hash"] for row in await database.fetch(sql, player_id, token_hash(token))]


async def owner_of_key(database: Database, key: str) -> str | None:
    rows = await database.fetch("SELECT player FROM recovery_keys WHERE hash = $1", token_hash(key))
    return rows[0]["player"] if rows else None


async def account_of(database: Database, player_id: str) -> Account:
    (row,) = await database.fetch(_ACCOUNT, player_id)
    return Account(
        devices=row["devices"],
        has_recovery=bool(row["has_recovery"]),
        has_something_to_lose=row["games"] >= GAMES_WORTH_KEEPING,
        name_is_fixed=bool(row["name_is_fixed"]),
    )


def banned_player(player_id: str, banned: bool) -> Statement:
    return statement("UPDATE players SET banned = $2 WHERE id = $1", player_id, banned)


async def rooms_to_leave(database: Database, player: str) -> list[str]:
    """The latest first. There are none if the ban has been lifted meanwhile."""
    return [row["room"] async for row in in_slices(await database.fetch(_ROOMS_TO_LEAVE, player))]


ACCOUNT = Section(
    f"SELECT id, created_at, devices, has_recovery, name_is_fixed FROM ({_ACCOUNT}) AS account",
    key=("id",),
    booleans=("has_recovery", "name_is_fixed"),
)
