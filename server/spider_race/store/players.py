"""Players: their names, and whether they are banned or deleted."""

from collections.abc import Sequence

from spider_race.race.names import Player, look_of
from spider_race.refusal import Reason, Refusal, RefusedError
from spider_race.store.database import (
    Computed,
    Database,
    Row,
    Statement,
    Write,
    fetch_by,
    required,
    statement,
)

_CHANGE_LOOK = "UPDATE rosters SET look = $2 WHERE player = $1 AND mark IS NULL"


def add_player(player: Player, wall: int) -> Statement:
    sql = "INSERT INTO players (id, name, look, created_at) VALUES ($1, $2, $3, $4)"
    return statement(sql, player.id, player.name, look_of(player.name), wall)


def set_name_fixed(player_id: str, is_fixed: bool) -> Statement:
    return statement("UPDATE players SET name_is_fixed = $2 WHERE id = $1", player_id, is_fixed)


def set_banned(player_id: str, banned: bool) -> Statement:
    return statement("UPDATE players SET banned = $2 WHERE id = $1", player_id, banned)


def set_deleted(player_id: str) -> Statement:
    return statement("UPDATE players SET deleted = TRUE WHERE id = $1", player_id)


def delete_unused_player(player_id: str) -> Statement:
    """Breaks a constraint if anything still refers to the player."""
    return statement("DELETE FROM players WHERE id = $1", player_id)


def lock_player(player_id: str, *, even_if_deleted: bool = False) -> list[Write]:
    """Returns the writes that lock a player's row, and refuse if the player is deleted.

    Put them first in a commit that writes or checks something of that player's. Other commits that
    lock the player then wait for it, on any node.
    """
    lock = statement("UPDATE players SET name = name WHERE id = $1", player_id)
    is_there = statement("SELECT 1 FROM players WHERE id = $1 AND NOT deleted", player_id)
    return [lock] if even_if_deleted else [lock, required(is_there, Refusal.NO_SUCH_PLAYER)]


def require_other_name(player_id: str, name: str, refusal: Reason) -> Write:
    sql = "SELECT 1 FROM players WHERE id = $1 AND name <> $2"
    return required(statement(sql, player_id, name), refusal)


async def has_players(database: Database) -> bool:
    return bool(await database.fetch("SELECT 1 FROM players LIMIT 1"))


def find_player(player_id: str) -> Statement:
    """Returns the query for the player's row, for use inside a commit."""
    return statement("SELECT * FROM players WHERE id = $1", player_id)


def player_in(row: Row) -> Player:
    return Player(row["id"], row["name"], bool(row["banned"]), bool(row["deleted"]))


def rename_player(player: Player) -> list[Statement]:
    look = None if player.is_deleted else look_of(player.name)
    return [
        statement("UPDATE players SET name = $2, look = $3 WHERE id = $1", *player[:2], look),
        statement(_CHANGE_LOOK, player.id, look),
    ]


def renew_look(player_id: str) -> Computed:
    """Returns a write that corrects the stored `look_of` the player's name, if it is stale."""

    def renew(rows: Sequence[Row]) -> list[Statement]:
        stale = (row for row in rows if not row["deleted"] and row["look"] != look_of(row["name"]))
        return [write for row in stale for write in rename_player(player_in(row))]

    return Computed(find_player(player_id), renew)


async def players_after(database: Database, player_id: str, most: int) -> list[str]:
    sql = "SELECT id FROM players WHERE id > $1 ORDER BY id LIMIT $2"
    return [row["id"] for row in await database.fetch(sql, player_id, most)]


async def load_players(database: Database, ids: Sequence[str]) -> dict[str, Player]:
    found = await fetch_by(database, "id", "SELECT * FROM players WHERE id IN ({ids})", ids)
    return {player: player_in(row) for player, (row,) in found.items()}


async def existing_player(database: Database, player_id: str) -> Player:
    player = (await load_players(database, [player_id])).get(player_id)
    if player is None or player.is_deleted:
        raise RefusedError(Refusal.PLAYER_DELETED if player else Refusal.NO_SUCH_PLAYER)
    return player
