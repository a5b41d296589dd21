import asyncio
import json
import sys
from contextlib import suppress
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from spider_race.audit.checks import WrongError, check
from spider_race.audit.record import UnreadableError, record_in
from spider_race.protocol import frames
from tests.support.client import PATIENCE_S, start_race
from tests.support.process import ServerProcess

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
    """One that a release has served: a win, and a resignation after a deal, a hint and an undo."""
    answers = json.loads((Path(__file__).parents[1] / "samples/format-1.json").read_text("utf-8"))
    return next(iter(answers["answers"].values()))


def test_the_record_that_is_tampered_with_holds_to_begin_with():
    *_, verdict = check(record_in(json.dumps(true_record()).encode()))
    assert verdict == "The results and places follow from them."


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
    (player,) = await start_race(server.url, "Guest")
    await player.play("deal")
    await player.ask("resign")
    ids = {"room_id": player.room, "race_id": player.state["room"]["race"], "player_id": player.id}
    # A request can fit the schema and still be refused, such as for a name of spaces.
    (tmp_path / "schemathesis.toml").write_text(
        '[checks.positive_data_acceptance]\nexpected-statuses = ["2xx", "4xx"]\n'
        # Without real ids, the routes that take one would only ever answer 404.
        + "[parameters]\n"
        + "".join(f'{name} = "{value}"\n' for name, value in ids.items())
    )
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/api/v1/openapi.json"),
        *("--url", f"{server.url}/api/v1", "--header", f"Authorization: Bearer {player.token}"),
        *("--max-examples", "15", "--seed", "1", "--phases", "coverage,fuzzing", "--no-color"),
        *("--request-timeout", str(PATIENCE_S)),
        *("--exclude-operation-id", "delete_me"),  # it would end the token
        cwd=tmp_path,
        stdout=asyncio.subprocess.PIPE,
    )
    report, _ = await process.communicate()
    assert process.returncode == 0, report.decode()
