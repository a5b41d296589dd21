"""What is written about players and their tokens."""

from msgspec import Struct

from spider_race.features.accounts.names import NameRefusal
from spider_race.race.names import Player, look_of
from spider_race.refusal import Refusal
from spider_race.runtime.slices import in_slices
from spider_race.store.database import Database, Statement, Write, required, statement, upsert
from spider_race.store.exports import Section
from spider_race.store.players import lock_player, token_hash

GAMES_WORTH_KEEPING = 3
MOST_DEVICES = 50

_ADD_PLAYER = "INSERT INTO players (id, name, look, created_at) VALUES ($1, $2, $3, $4)"
_ADD_TOKEN = """
    INSERT INTO tokens (hash, player, number)
    VALUES ($1, $2, (SELECT coalesce(max(number), 0) + 1 FROM tokens WHERE player = $2))
"""
_DROP_OLDEST_TOKENS = f"""
    DELETE FROM tokens WHERE player = $1 AND hash NOT IN (
        SELECT hash FROM tokens WHERE player = $1 ORDER BY number DESC, hash LIMIT {MOST_DEVICES}
    )
"""
_ACCOUNT = f"""
    SELECT id, created_at, name_is_fixed,
           (SELECT count(*) FROM tokens WHERE player = id) AS devices,
           EXISTS (SELECT 1 FROM recovery_keys WHERE player = id) AS has_recovery,
           (SELECT count(*) FROM (
               SELECT 1 FROM results WHERE player = $1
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


def add_player(player: Player, token: str, wall: int) -> list[Statement]:
    return [
        statement(_ADD_PLAYER, player.id, player.name, look_of(player.name), wall),
        statement(_ADD_TOKEN, token_hash(token), player.id),
    ]


def add_device(player_id: str, token: str) -> list[Write]:
    """Past the limit the oldest is signed out, since a refusal would lock its owner out."""
    adding = statement(_ADD_TOKEN, token_hash(token), player_id)
    return [*lock_player(player_id), adding, statement(_DROP_OLDEST_TOKENS, player_id)]


def delete_player(player_id: str) -> list[Statement]:
    return [
        statement("UPDATE players SET deleted = TRUE WHERE id = $1", player_id),
        statement("DELETE FROM tokens WHERE player = $1", player_id),
        statement("DELETE FROM recovery_keys WHERE player = $1", player_id),
    ]


def require_free_name(player_id: str) -> Write:
    is_free = statement("SELECT 1 FROM players WHERE id = $1 AND NOT name_is_fixed", player_id)
    return required(is_free, NameRefusal.FIXED_NAME)


def set_name_fixed(player_id: str, is_fixed: bool) -> Statement:
    return statement("UPDATE players SET name_is_fixed = $2 WHERE id = $1", player_id, is_fixed)


def save_recovery_key(player_id: str, key: str) -> Statement:
    return statement(upsert("recovery_keys", "player", "hash"), player_id, token_hash(key))


def revoke_other_tokens(player_id: str, token: str) -> list[Write]:
    """Refused if this token has been revoked meanwhile, so that one always stays."""
    own = player_id, token_hash(token)
    is_valid = statement("SELECT 1 FROM tokens WHERE player = $1 AND hash = $2", *own)
    revoking = statement("DELETE FROM tokens WHERE player = $1 AND hash <> $2", *own)
    return [*lock_player(player_id), required(is_valid, Refusal.UNAUTHORIZED), revoking]


async def token_hashes(database: Database, player_id: str) -> set[str]:
    rows = await database.fetch("SELECT hash FROM tokens WHERE player = $1", player_id)
    return {row["hash"] for row in rows}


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


def set_banned(player_id: str, banned: bool) -> Statement:
    return statement("UPDATE players SET banned = $2 WHERE id = $1", player_id, banned)


async def rooms_to_leave(database: Database, player: str) -> list[str]:
    """The latest first. There are none if the ban has been lifted meanwhile."""
    return [row["room"] async for row in in_slices(await database.fetch(_ROOMS_TO_LEAVE, player))]


ACCOUNT = Section(
    f"SELECT id, created_at, devices, has_recovery, name_is_fixed FROM ({_ACCOUNT}) AS account",
    key=("id",),
    booleans=("has_recovery", "name_is_fixed"),
)
