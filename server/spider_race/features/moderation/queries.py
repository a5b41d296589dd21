"""The operator's commands, which are stored until the server has carried them out."""

from typing import Literal, NamedTuple

from spider_race.store.database import Database, Statement, statement


class AdminCommand(NamedTuple):
    id: str
    kind: Literal["rename", "ban", "unban", "strike"]
    player: str
    detail: str  # the new name, or the race


def new_command(command: AdminCommand, wall: int) -> Statement:
    sql = "INSERT INTO orders (id, kind, player, detail, given_at) VALUES ($1, $2, $3, $4, $5)"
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
