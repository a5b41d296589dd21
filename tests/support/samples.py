"""Databases that a server of an earlier format left behind. `make sample` adds one."""

import json
import shutil
from pathlib import Path

import asyncpg

from spider_race.cli.database import closing
from spider_race.store.copying import tables_of
from tests.support.client import Client

SAMPLES = Path(__file__).parents[1] / "samples"
FORMATS = sorted(int(file.name.split("-")[1]) for file in SAMPLES.glob("format-*-sqlite.db"))


async def restore_sample(version, db):
    """Puts it at that address exactly as it was left. Gives what it must answer."""
    store = "postgres" if db.startswith("postgresql://") else "sqlite"
    sample = SAMPLES / f"format-{version}-{store}"
    if store == "sqlite":
        shutil.copy(sample.with_suffix(".db"), db)
    else:
        connection = await asyncpg.connect(db)
        await connection.execute(sample.with_suffix(".sql").read_text("utf-8"))
        await connection.close()
    return json.loads(sample.with_suffix(".json").read_text("utf-8"))


def as_far_as(expected, answer):
    """The answer without the fields that later versions have added."""
    if isinstance(expected, dict) and isinstance(answer, dict):
        return {key: as_far_as(expected[key], answer[key]) for key in expected if key in answer}
    if isinstance(expected, list) and isinstance(answer, list) and len(expected) == len(answer):
        return list(map(as_far_as, expected, answer))
    return answer


async def assert_answers(reader, expected):
    for path, answer in expected["answers"].items():
        if path.startswith("/rooms/") and answer["room"]["options"]["bots"] == ["slow"]:
            answer["room"]["options"]["bots"] = ["novice"]  # as the changelog says
        assert as_far_as(answer, await reader.api(path)) == answer, path


async def assert_whole(url, expected):
    """Gives the players of the races that were under way, back at their tables."""
    reader = Client(url)
    reader.token = expected["token"]
    await assert_answers(reader, expected)
    racers = {}
    for name, left in expected["under_way"].items():
        racer = racers[name] = Client(url)
        racer.id, racer.token = left["id"], left["token"]
        you = (await racer.enter(left["room"]))["you"]
        assert (you["seq"], you["columns"]) == (left["seq"], left["columns"]), name
    return racers


async def contents(address):
    """The format and every row, read in a way that changes nothing."""
    async with closing(address) as database:
        version = await database.open_to_read()
        return {"format": version} | {
            table.name: {
                tuple(row[column] for column in table.columns)
                for row in await database.fetch(f"SELECT * FROM {table.name}")
            }
            for table in tables_of(version)
        }


def files_in(folder):
    """The bytes of each, but for locks."""
    files = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".lock")
    return {path: path.read_bytes() for path in files}
