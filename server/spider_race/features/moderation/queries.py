"""The operator's commands, and the log of them."""

from collections.abc import Sequence
from time import time_ns
from typing import Any, Literal

import msgspec
from msgspec import Struct
from msgspec.structs import astuple

from spider_race.features.accounts.names import checked_name
from spider_race.runtime.ids import new_id
from spider_race.store.database import Computed, Row, Statement, Write, holes, statement
from spider_race.store.jobs import Job
from spider_race.store.players import find_player, player_in

CommandKind = Literal[
    "rename", "free_name", "ban", "unban", "strike", "release", "dismiss", "check", "recount",
    "close_room", "close_tournament",
]  # fmt: skip
Origin = Literal["console", "command"]


class AdminCommand(Job, frozen=True):
    """An operator's command. The command line stores it as a job, for the server to run."""

    name = "admin command"

    kind: CommandKind
    player: str  # empty if the command isn't about a player
    detail: str  # the new name, or the id of the race, room or tournament


class FieldChange(Struct):
    field: str
    before: Any
    after: Any


def log_action(
    origin: Origin,
    kind: str,
    wall: int,
    player: str = "",
    detail: str = "",
    changes: Sequence[FieldChange] = (),
) -> Statement:
    sql = "INSERT INTO operator_log (id, done_at, origin, kind, player, detail, changes) VALUES "
    entry_id = f"{time_ns():x}{new_id()}"  # orders the entries within a millisecond
    row = entry_id, wall, origin, kind, player, detail, msgspec.json.encode(changes).decode()
    return statement(sql + f"({holes(len(row))})", *row)


def log_command(origin: Origin, command: AdminCommand, wall: int) -> Write:
    """Commit this before the command's own writes, since it reads the name that they replace."""
    kind, player, detail = astuple(command)
    if kind != "rename":
        return log_action(origin, kind, wall, player, detail)

    def log_rename(rows: Sequence[Row]) -> list[Statement]:
        changes = [FieldChange("name", player_in(row).name, checked_name(detail)) for row in rows]
        return [log_action(origin, kind, wall, player, changes=changes)]

    return Computed(find_player(player), log_rename)


def erase_logged_names(player: str) -> Statement:
    sql = (
        "UPDATE operator_log SET detail = '', changes = '[]' WHERE player = $1 AND kind = 'rename'"
    )
    return statement(sql, player)
