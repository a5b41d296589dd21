import asyncio
import json
import sys
from contextlib import suppress

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from spider_race.audit.checks import WrongError, check
from spider_race.audit.record import UnreadableError, record_in
from spider_race.protocol import frames
from spider_race.protocol.records import record_view
from tests.support.client import Client
from tests.support.decks import WINNABLE
from tests.support.process import ServerProcess
from tests.support.rooms import racing

seeded = settings(max_examples=400, derandomize=True, deadline=None, database=None)

WORDS = [*frames._SHAPES, "type", "seq", "from", "to", "count", "race", "options", "cards", "ghost"]
words = st.sampled_from(WORDS) | st.text(max_size=4)
anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | words,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(words, inner, max_size=4),
    max_leaves=8,
)


@seeded
@given(
    st.text()
    | st.binary()
    | st.builds(
        lambda t, rest: json.dumps({"type": t} | rest), words, st.dictionaries(words, anything)
    )
)
def test_any_frame_is_parsed_or_refused(data):
    assert isinstance(frames.parse_frame(data), frames.Frame | frames.Malformed)


def true_record():
    room = racing("ab")
    for player in "ab":
        room.race.resign(player, 5)
    room.advance(5)
    record = json.loads(msgspec.json.encode(record_view(room.race)))
    record["solution"] = [list(move) if move != "deal" else move for move in WINNABLE.line]
    record["actions"]["a"] = [[1, "hint"], [2, "deal"]]
    return record


@seeded
@given(st.data())
def test_a_record_with_anything_in_any_place_gets_a_verdict(data):
    holder = record = true_record()
    while True:
        key = data.draw(
            st.sampled_from(sorted(holder) if isinstance(holder, dict) else range(len(holder)))
        )
        if not holder[key] or not isinstance(holder[key], dict | list) or data.draw(st.booleans()):
            break
        holder = holder[key]
    holder[key] = data.draw(anything)
    with suppress(WrongError, UnreadableError):
        assert list(check(record_in(json.dumps(record).encode())))


async def test_schemathesis_finds_the_api_true_to_its_description(sqlite_db, tmp_path):
    async with ServerProcess(sqlite_db) as server:
        await run_schemathesis(server, tmp_path)
        assert "Traceback" not in await server.log()


async def run_schemathesis(server, tmp_path):
    player = await Client(server.url).sign_in("Guest")
    # A request can fit the schema and still be refused, such as for a name of spaces.
    (tmp_path / "schemathesis.toml").write_text(
        '[checks.positive_data_acceptance]\nexpected-statuses = ["2xx", "4xx"]\n'
    )
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/api/v1/openapi.json"),
        *("--url", f"{server.url}/api/v1", "--header", f"Authorization: Bearer {player.token}"),
        *("--max-examples", "15", "--seed", "1", "--phases", "coverage,fuzzing", "--no-color"),
        *("--exclude-operation-id", "delete_me"),  # it would end the token
        cwd=tmp_path,
        stdout=asyncio.subprocess.PIPE,
    )
    report, _ = await process.communicate()
    assert process.returncode == 0, report.decode()
