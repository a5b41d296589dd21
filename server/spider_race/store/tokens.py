"""Tokens, one for each device on which a player is signed in. Only their hashes are stored."""

from collections.abc import Sequence
from hashlib import sha256

from spider_race.race.names import Player
from spider_race.refusal import Refusal
from spider_race.store.database import Database, Statement, Write, fetch_by, required, statement
from spider_race.store.players import lock_player, player_in

MOST_DEVICES = 50

_HOLDERS = "SELECT * FROM tokens JOIN players ON id = player WHERE hash IN ({ids})"
_ADD = """
    INSERT INTO tokens (hash, player, number)
    VALUES ($1, $2, (SELECT coalesce(max(number), 0) + 1 FROM tokens WHERE player = $2))
"""
_DROP_OLDEST = f"""
    DELETE FROM tokens WHERE player = $1 AND hash NOT IN (
        SELECT hash FROM tokens WHERE player = $1 ORDER BY number DESC, hash LIMIT {MOST_DEVICES}
    )
"""


def add_token(player_id: str, token: str) -> Statement:
    return statement(_ADD, token_hash(token), player_id)


def add_device(player_id: str, token: str) -> list[Write]:
    """Past the limit the oldest is signed out, since a refusal would lock its owner out."""
    adding = add_token(player_id, token)
    return [*lock_player(player_id), adding, statement(_DROP_OLDEST, player_id)]


def revoke_tokens(player_id: str) -> Statement:
    return statement("DELETE FROM tokens WHERE player = $1", player_id)


def revoke_other_tokens(player_id: str, token: str) -> list[Write]:
    """Refused if this token has been revoked meanwhile, so that one always stays."""
    own = player_id, token_hash(token)
    is_valid = statement("SELECT 1 FROM tokens WHERE player = $1 AND hash = $2", *own)
    revoking = statement("DELETE FROM tokens WHERE player = $1 AND hash <> $2", *own)
    return [*lock_player(player_id), required(is_valid, Refusal.UNAUTHORIZED), revoking]


async def token_hashes(database: Database, player_id: str) -> set[str]:
    rows = await database.fetch("SELECT hash FROM tokens WHERE player = $1", player_id)
    return {row["hash"] for row in rows}


async def holders_of(database: Database, tokens: Sequence[str]) -> dict[str, Player]:
    by_hash = {token_hash(token): token for token in tokens}
    found = await fetch_by(database, "hash", _HOLDERS, list(by_hash))
    return {by_hash[digest]: player_in(row) for digest, (row,) in found.items()}


def token_hash(token: str) -> str:
    # A header may hold any bytes, and aiohttp keeps the odd ones as surrogates.
    return sha256(token.encode(errors="replace")).hexdigest()
