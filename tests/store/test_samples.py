"""What a release has stored opens, whole, in every later one."""

import json
import shutil
from pathlib import Path

import pytest

from spider_race.store.schema import newest_version
from tests.support.clocks import ManualClock
from tests.support.process import outcome_of
from tests.support.site import Site

SAMPLES = Path(__file__).parents[1] / "samples"


def as_far_as(expected, answer):
    """The answer without the fields that later versions have added."""
    if isinstance(expected, dict) and isinstance(answer, dict):
        return {key: as_far_as(expected[key], answer[key]) for key in expected if key in answer}
    if isinstance(expected, list) and isinstance(answer, list) and len(expected) == len(answer):
        return list(map(as_far_as, expected, answer))
    return answer


@pytest.mark.parametrize("version", range(1, newest_version() + 1))
async def test_a_sample_of_each_format_opens_on_each_store(aiohttp_server, db, tmp_path, version):
    expected = json.loads((SAMPLES / f"format-{version}.json").read_text("utf-8"))
    sample = shutil.copy(SAMPLES / f"format-{version}.db", tmp_path / "spider-race.db")
    if db != str(sample):
        assert (await outcome_of("copy", sample, db))[0] == 0
    racer = (await Site(aiohttp_server, db, ManualClock()).start()).stranger()
    for path, answer in expected["answers"].items():
        assert as_far_as(answer, await racer.api(path)) == answer
    under_way = expected["under_way"]
    racer.token = under_way["token"]
    you = (await racer.enter(under_way["room"]))["you"]
    assert (you["seq"], you["columns"]) == (under_way["seq"], under_way["columns"])
    assert await racer.play("undo")
