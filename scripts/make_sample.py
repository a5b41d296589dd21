"""Stores what a server leaves behind when it is killed, on each store, for `tests/samples`.

    python -m scripts.make_sample [COMMIT]

The server is that commit's, or else the checkout's. It must have every feature that is used here.
Beside each database goes a file with the answers that it must always give.
"""

import asyncio
import json
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from typing import Any

from tests.support.client import Client, eventually, gather_room, start_race
from tests.support.daily import begin_daily
from tests.support.decks import WINNABLE
from tests.support.matches import ask_for_match
from tests.support.process import ServerProcess
from tests.support.programs import ThrowawayPostgres, postgres_folder
from tests.support.tournaments import make_cup

CHECKOUT = Path(__file__).parents[1]
SAMPLES = CHECKOUT / "tests" / "samples"


def _race_of(player: Client) -> str:
    return f"/races/{player.state['room']['race']}"


async def _begin_match(*players: Client) -> None:
    for player in players:
        await ask_for_match(player)
        await player.send("ready")
    for player in players:
        await player.phase("running")


async def _finished_things(url: str) -> tuple[Client, list[str]]:
    """Gives a player who took part in them, and the addresses at which they are shown."""
    ann, bo = await start_race(url, "Анна", "Bo", cards=WINNABLE.cards)
    await ann.play(*WINNABLE.line)
    await bo.play("deal", "hint", "undo")
    await bo.ask("resign")
    won = _race_of(bo)
    paths = [won, f"{won}/challenges", f"/rooms/{bo.room}"]

    async def is_analysed() -> object:
        return (await bo.api(f"{won}/analysis", {}))["done"]

    await eventually(is_analysed)
    await bo.enter((await bo.api(f"{won}/ghost", {}))["room"])
    await bo.send("ready")
    await bo.phase("running")
    await bo.ask("resign")
    paths.append(_race_of(bo))
    await _begin_match(ann, bo)
    for player in (ann, bo):
        await player.ask("resign")
    paths.append(_race_of(bo))
    await begin_daily(ann)
    await ann.play("deal")
    await ann.ask("resign")
    paths += [_race_of(ann), f"/daily/1?date={ann.state['room']['date']}"]
    club = await ann.api("/clubs", {"name": "Семья"})
    await bo.api("/clubs/join", club)
    day = ann.state["room"]["date"]
    paths += [f"/clubs/{club['id']}/members", f"/clubs/{club['id']}/daily/1?date={day}"]
    await bo.api("/me/recovery", {})
    await bo.api("/reports", {"player": ann.id})
    (host,) = await gather_room(url, "Host", undo="off", bots=["novice"])
    await host.proven()
    await host.socket.close()
    return bo, [*paths, f"/rooms/{host.room}", f"/players/{ann.id}", f"/players/{bo.id}"]


async def _finished_tournament(url: str) -> list[str]:
    cup = await make_cup(url, "Cy", "Di", rounds=1)
    await cup.start()
    for entrant in cup.entrants:
        await entrant.ask("resign")
    await cup.reaches("finished")
    return [cup.path, f"/players/{cup.entrants[0].id}/tournaments"]


async def _races_under_way(url: str) -> dict[str, Client]:
    names = ("daily", "practice", "paused practice", "match", "match rival")
    racers = {name: await Client(url).sign_in(name) for name in names}
    (racers["race"],) = await start_race(url, "Racer", bots=["novice"])
    await begin_daily(racers["daily"])
    for name in ("practice", "paused practice"):
        await racers[name].enter((await racers[name].api("/practice", {"suits": 1}))["room"])
        await racers[name].phase("running")
    await _begin_match(racers["match"], racers["match rival"])
    cup = await make_cup(url, "heat", "heat rival", rounds=1)
    await cup.start()
    racers["heat"], racers["heat rival"] = cup.entrants
    for racer in racers.values():
        await racer.play("deal", "deal", "undo")
    await racers["paused practice"].socket.close()
    return racers


async def _use_and_kill(db: str, source: Path) -> str:
    async with ServerProcess(db, pool_size=1, env={"PYTHONPATH": str(source / "server")}) as server:
        player, paths = await _finished_things(server.url)
        paths += await _finished_tournament(server.url)
        racers = await _races_under_way(server.url)
        answers: dict[str, Any] = {path: await player.api(path) for path in [*paths, "/me/data"]}
    for path, answer in answers.items():
        answer.pop("streak", None)  # it depends on the day of asking
        if path.startswith("/rooms/"):
            del answer["standings"]  # they say who is online
    under_way = {
        name: {field: getattr(racer, field) for field in ("id", "room", "token", "seq", "columns")}
        for name, racer in racers.items()
    }
    expected = {"token": player.token, "answers": answers, "under_way": under_way}
    return json.dumps(expected, ensure_ascii=False) + "\n"


def _store_sqlite(source: Path, folder: Path) -> int:
    live = folder / "live.db"
    expected = asyncio.run(_use_and_kill(str(live), source))
    with closing(sqlite3.connect(live)) as database:  # closing it folds the -wal file in
        (version,) = database.execute("SELECT version FROM schema_version").fetchone()
    shutil.copy(live, SAMPLES / f"format-{version}-sqlite.db")
    (SAMPLES / f"format-{version}-sqlite.json").write_text(expected, "utf-8")
    return int(version)


def _store_postgres(source: Path, version: int) -> None:
    postgres = ThrowawayPostgres()
    postgres.start()
    try:
        url = asyncio.run(postgres.new_database())
        expected = asyncio.run(_use_and_kill(url, source))
        command = [postgres_folder() / "pg_dump", "--inserts", "--no-owner", url]
        dump = subprocess.check_output(command, encoding="utf-8")
    finally:
        postgres.remove()
    # Without comments, and without the commands that only psql knows.
    lines = [line for line in dump.splitlines() if line and not line.startswith(("--", "\\"))]
    (SAMPLES / f"format-{version}-postgres.sql").write_text("\n".join([*lines, ""]), "utf-8")
    (SAMPLES / f"format-{version}-postgres.json").write_text(expected, "utf-8")


def main(commit: str | None = None) -> None:
    with tempfile.TemporaryDirectory() as temporary:
        folder, source = Path(temporary), CHECKOUT
        if commit:
            source = folder / "source"
            subprocess.run(["git", "clone", "--quiet", CHECKOUT, source], check=True)
            subprocess.run(["git", "-C", source, "checkout", "--quiet", commit], check=True)
        _store_postgres(source, _store_sqlite(source, folder))


if __name__ == "__main__":
    main(*sys.argv[1:])
