import json
import re

import pytest

from tests.support.process import outcome_of
from tests.support.samples import SAMPLES


@pytest.mark.parametrize(
    ("before", "after", "field"),
    [
        (r'\[\d+(, "hint"\])', r"[{huge}\1", r"actions\.\w+\[1\]\[0\]"),
        (r'"time_limit_s": \d+', '"time_limit_s": {huge}', r"options\.time_limit_s"),
        (r'"time_ms": \d+, "type"', '"time_ms": {huge}, "type"', r"events\[0\]\.time_ms"),
        (r'"score": \d+', '"score": -{huge}', r"standings\[0\]\.score"),
    ],
)
async def test_a_number_too_large_exits_with_2_and_names_its_field(tmp_path, before, after, field):
    answers = json.loads((SAMPLES / "format-1.json").read_text("utf-8"))["answers"]
    record = json.dumps(next(iter(answers.values())))
    (tmp_path / "race.json").write_text(re.sub(before, after.format(huge=2**70), record))
    code, _, errors = await outcome_of("verify", tmp_path / "race.json")
    assert code == 2
    assert re.search(field, errors)
