"""The command line. A command imports what is slow to load only when it runs."""

import click

from spider_race.cli.admin import admin
from spider_race.cli.bench import bench
from spider_race.cli.bot import bot
from spider_race.cli.copy import backup, copy, restore
from spider_race.cli.play import play
from spider_race.cli.serve import serve
from spider_race.cli.solve import solve
from spider_race.cli.verify import verify


@click.group(
    commands=[serve, solve, play, verify, bot, admin, backup, restore, copy, bench],
    context_settings={"help_option_names": ["-h", "--help"], "show_default": True},
)
@click.version_option(package_name="spider-race")
def main() -> None:
    """Race your friends at Spider Solitaire."""
