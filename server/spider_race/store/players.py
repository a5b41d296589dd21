"""Who a player is, and who holds a token."""

from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple

from spider_race.refusal import Refusal, RefusedError
from spider_race.store.database import Database, Write, fetch_by, required, statement

_HOLDERS = "SELECT * FROM tokens JOIN players ON id = player WHERE hash IN ({ids})"


class Player(NamedTuple):
    id: str
    name: str


class Holder(NamedTuple):
    player: Player
    is_banned: bool


def lock_player(player_id: str) -> list[Write]:
    """Put first in a transaction that checks something of a player's, such as a limit.

    Others that lock this player then wait for it, on any node. It refuses one who is deleted.
    """
    is_there = statement("SELECT 1 FROM players WHERE id = $1 AND NOT deleted", player_id)
    lock = statement("UPDATE players SET name = name WHERE id = $1", player_id)
    return [lock, required(is_there, Refusal.NO_SUCH_PLAYER)]


async def has_players(database: Database) -> bool:
    return bool(await database.fetch("SELECT 1 FROM players LIMIT 1"))


async def holders_of(database: Database, tokens: Sequence[str]) -> dict[str, Holder]:
    by_hash = {token_hash(token): token for token in tokens}
    found = await fetch_by(database, "hash", _HOLDERS, list(by_hash))
    return {
        by_hash[digest]: Holder(Player(row["id"], row["name"]), bool(row["banned"]))
        for digest, (row,) in found.items()
    }


def token_hash(token: str) -> str:
    # A header may hold any bytes, and aiohttp keeps the odd ones as surrogates.
    return sha256(token.encode(errors="replace")).hexdigest()


async def existing_player(database: Database, player_id: str) -> Player:
    sql = "SELECT name, deleted FROM players WHERE id = $1"
    for row in await database.fetch(sql, player_id):
        if row["deleted"]:
            raise RefusedError(Refusal.PLAYER_DELETED)
        return Player(player_id, row["name"])
    raise RefusedError(Refusal.NO_SUCH_PLAYER)


async def is_banned(database: Database, player_id: str) -> bool:
    return bool(await database.fetch("SELECT 1 FROM players WHERE id = $1 AND banned", player_id))
