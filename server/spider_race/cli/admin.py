import asyncio
import secrets
from urllib.parse import urlsplit

import click

from spider_race.cli.database import db_option, opened, run
from spider_race.features.accounts.names import checked_name
from spider_race.features.moderation.queries import (
    AdminCommand,
    has_result,
    new_command,
    open_commands,
)
from spider_race.refusal import Refusal, RefusedError
from spider_race.runtime.clock import Clock
from spider_race.store.players import existing_player

_LOOK_EVERY_S = 0.1
_MOST_LOOKS = 50


@click.group()
def admin() -> None:
    """Moderate players and results. PLAYER and RACE are ids, or links to their pages."""


@admin.command()
@db_option
@click.argument("player")
@click.argument("name")
def rename(db: str, player: str, name: str) -> None:
    """Change a player's name, everywhere."""
    run(_give(db, AdminCommand(secrets.token_hex(), "rename", _id_in(player), name)))


@admin.command()
@db_option
@click.argument("player")
@click.option("--lift", is_flag=True, help="Let them back in.")
def ban(db: str, player: str, lift: bool) -> None:
    """Take a player out of their rooms and off the ladder, and refuse their token."""
    run(
        _give(db, AdminCommand(secrets.token_hex(), "unban" if lift else "ban", _id_in(player), ""))
    )


@admin.command()
@db_option
@click.argument("race")
@click.argument("player")
def strike(db: str, race: str, player: str) -> None:
    """Take a result off the leaderboards and the player's page. The race's record stays."""
    run(_give(db, AdminCommand(secrets.token_hex(), "strike", _id_in(player), _id_in(race))))


def _id_in(typed: str) -> str:
    return urlsplit(typed.strip()).path.rstrip("/").rpartition("/")[2]


async def _give(db: str, command: AdminCommand) -> None:
    async with opened(db, beside_server=True) as database:
        await existing_player(database, command.player)
        if command.kind == "rename":
            checked_name(command.detail)
        if command.kind == "strike" and not await has_result(
            database, command.detail, command.player
        ):
            raise RefusedError(Refusal.NO_SUCH_RACE, "That player has no result in that race.")
        await database.commit([new_command(command, Clock().wall())])
        for _ in range(_MOST_LOOKS):
            if command not in await open_commands(database):
                click.echo("Done.")
                return
            await asyncio.sleep(_LOOK_EVERY_S)
        click.echo("No server is running on this database. It will do this when it starts.")
