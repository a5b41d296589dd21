"""The operator's commands, which are stored until the server has carried them out."""

from time import time_ns
from typing import Literal, NamedTuple

from spider_race.runtime.ids import new_id
from spider_race.store.database import Database, Statement, holes, statement

CommandKind = Literal[
    "rename", "free_name", "ban", "unban", "strike", "release", "dismiss", "check",
    "close_room", "close_tournament",
]  # fmt: skip
Origin = Literal["console", "command"]


class AdminCommand(NamedTuple):
    id: str
    kind: CommandKind
    player: str  # empty if it is about none
    detail: str  # the new name, or the id of the race, room or tournament


def new_command(command: AdminCommand, wall: int) -> Statement:
    """It comes after all that wait, even if the clock has been set back."""
    sql = """
        INSERT INTO orders (id, kind, player, detail, given_at)
        VALUES ($1, $2, $3, $4, coalesce((SELECT max(given_at) + 1 FROM orders), $5))
    """
    return statement(sql, *command, wall)


def done_command(command: AdminCommand) -> Statement:
    return statement("DELETE FROM orders WHERE id = $1", command.id)


async def open_commands(database: Database) -> list[AdminCommand]:
    rows = await database.fetch("SELECT * FROM orders ORDER BY given_at")
    return [AdminCommand(row["id"], row["kind"], row["player"], row["detail"]) for row in rows]


async def has_result(database: Database, race_id: str, player: str) -> bool:
    sql = "SELECT 1 FROM entrants WHERE race = $1 AND player = $2 AND standing IS NOT NULL"
    return bool(await database.fetch(sql, race_id, player))


def struck_result(race_id: str, player: str) -> Statement:
    sql = "UPDATE entrants SET struck = TRUE WHERE race = $1 AND player = $2"
    return statement(sql, race_id, player)


def logged(origin: Origin, kind: str, player: str, detail: str, wall: int) -> Statement:
    sql = "INSERT INTO operator_log (id, done_at, origin, kind, player, detail) VALUES "
    entry_id = f"{time_ns():x}{new_id()}"  # so that those of one millisecond keep their order
    return statement(sql + f"({holes(6)})", entry_id, wall, origin, kind, player, detail)
