"""`spider-race bench`: one measurement of this machine, with progress and a table."""

import asyncio
import sys

import click

from spider_race.loadtest.load import WARM_UP_S, Figures, playing
from spider_race.loadtest.rooms import Organiser, new_session
from spider_race.loadtest.subject import Subject


async def report(db: str, rooms: int, rate: int, seconds: int) -> None:
    click.echo(f"Starting a server and {rooms:,} races of two.", err=True)
    async with (
        Subject.spider_race(db) as server,
        new_session() as session,
        playing(Organiser(session, server.url).start_race, rooms, 2 * rooms / rate) as load,
    ):
        with click.progressbar(length=WARM_UP_S + seconds, label="Racing", file=sys.stderr) as bar:
            for _ in range(WARM_UP_S):
                await asyncio.sleep(1)
                bar.update(1)
            figures = await load.measure(server, seconds, each_second=lambda: bar.update(1))
    click.echo(_table(figures, rate))


def _table(figures: Figures, rate: int) -> str:
    rows = {
        "actions offered": f"{rate:,} a second",
        "actions stored": f"{figures.actions_per_s:,.0f} a second",
        "server CPU": f"{figures.cpu_us:.0f} microseconds an action",
        "ack, median": f"{figures.median_ms:.1f} ms",
        "ack, p99": f"{figures.p99_ms:.1f} ms",
        "server memory": f"{figures.megabytes:.0f} MB",
    }
    return "\n".join(f"{name:<17}{value}" for name, value in rows.items())
