"""Players and their tokens."""

from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple

from spider_race.store.database import Database, Statement, fetch_by, statement

_HOLDERS = "SELECT * FROM tokens JOIN players ON id = player WHERE hash IN ({ids})"


class Player(NamedTuple):
    id: str
    name: str


class Holder(NamedTuple):
    player: Player
    is_banned: bool


def new_player(player: Player, token: str, wall: int) -> list[Statement]:
    return [
        statement("INSERT INTO players (id, name, created_at) VALUES ($1, $2, $3)", *player, wall),
        new_token_for(player.id, token),
    ]


def new_token_for(player_id: str, token: str) -> Statement:
    return statement("INSERT INTO tokens (hash, player) VALUES ($1, $2)", _hash(token), player_id)


def deleted_player(player_id: str) -> list[Statement]:
    tables = ("tokens", "ratings", "rating_history", "analyses")
    return [
        statement("UPDATE players SET deleted = TRUE WHERE id = $1", player_id),
        *(statement(f"DELETE FROM {table} WHERE player = $1", player_id) for table in tables),
    ]


def renamed_player(player: Player) -> Statement:
    return statement("UPDATE players SET name = $2 WHERE id = $1", *player)


def banned_player(player_id: str, banned: bool) -> Statement:
    return statement("UPDATE players SET banned = $2 WHERE id = $1", player_id, banned)


async def has_players(database: Database) -> bool:
    return bool(await database.fetch("SELECT 1 FROM players LIMIT 1"))


async def player_by_id(database: Database, player_id: str) -> Player | None:
    rows = await database.fetch("SELECT name FROM players WHERE id = $1 AND NOT deleted", player_id)
    return Player(player_id, rows[0]["name"]) if rows else None


async def holders_of(database: Database, tokens: Sequence[str]) -> dict[str, Holder]:
    by_hash = {_hash(token): token for token in tokens}
    found = await fetch_by(database, "hash", _HOLDERS, list(by_hash))
    return {
        by_hash[digest]: Holder(Player(row["id"], row["name"]), bool(row["banned"]))
        for digest, (row,) in found.items()
    }


def _hash(token: str) -> str:
    # A header may hold any bytes, and aiohttp keeps the odd ones as surrogates.
    return sha256(token.encode(errors="replace")).hexdigest()
