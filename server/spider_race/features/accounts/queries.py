"""What is written about players and their tokens."""

from spider_race.runtime.slices import in_slices
from spider_race.store.database import Database, Statement, statement
from spider_race.store.exports import Section
from spider_race.store.players import Player, token_hash

_ROOMS_TO_LEAVE = """
    SELECT room FROM seats JOIN players ON players.id = player JOIN rooms ON rooms.id = room
    WHERE player = $1 AND (banned OR deleted) ORDER BY changed_at DESC
"""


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
    ]


def renamed_player(player: Player) -> Statement:
    return statement("UPDATE players SET name = $2 WHERE id = $1", *player)


def banned_player(player_id: str, banned: bool) -> Statement:
    return statement("UPDATE players SET banned = $2 WHERE id = $1", player_id, banned)


async def rooms_to_leave(database: Database, player: str) -> list[str]:
    """The latest first. There are none if the ban has been lifted meanwhile."""
    return [row["room"] async for row in in_slices(await database.fetch(_ROOMS_TO_LEAVE, player))]


ACCOUNT = Section(
    "SELECT id, created_at, (SELECT count(*) FROM tokens WHERE player = id) AS devices "
    "FROM players WHERE id = $1",
    key=("id",),
)
