"""The operator's commands, and the log of them."""

from time import time_ns
from typing import Literal

from spider_race.runtime.ids import new_id
from spider_race.store.database import Database, Statement, holes, statement
from spider_race.store.jobs import Job

CommandKind = Literal[
    "rename", "free_name", "ban", "unban", "strike", "release", "dismiss", "check",
    "close_room", "close_tournament",
]  # fmt: skip
Origin = Literal["console", "command"]


class AdminCommand(Job, frozen=True):
    """One that the command line gives is stored as a job, for the server to carry out."""

    name = "admin command"

    kind: CommandKind
    player: str  # empty if it is about none
    detail: str  # the new name, or the id of the race, room or tournament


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
