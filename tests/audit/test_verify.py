import asyncio
import json

import pytest
from click.testing import CliRunner

from spider_race.cli import main
from spider_race.engine.board import Board
from spider_race.engine.deck import deck_of
from spider_race.solver.solve import solve, widths

SEED = "проверка"


@pytest.fixture
async def race(site):
    """One wins and calls time, one resigns, and one runs out of time."""
    line = solve(Board.opening(deck_of(SEED, 1)), widths(1))
    players = ann, bo, cy = await site.lobby("Анна", "Bo", "Cy", seed=SEED)
    for player in players:
        await player.ask("ready")
    for player, actions in ((bo, [*line[:9], "hint", "undo"]), (cy, line[:3]), (ann, line)):
        await player.phase("running")
        site.clock.advance(1000)
        await player.play(*actions)
    await bo.ask("resign")
    await ann.ask("call_time")
    site.clock.advance(60_000)
    ann.race = (await ann.phase("finished"))["room"]["race"]
    return ann


@pytest.fixture
async def record(race):
    return await race.api(f"/races/{race.race}")


@pytest.fixture
def verify(tmp_path):
    def run(content):
        file = tmp_path / "record.json"
        file.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        result = CliRunner().invoke(main, ["verify", str(file)], catch_exceptions=False)
        return result.exit_code, result.output.splitlines()[-1]

    return run


def timeline(record, position):
    return record["actions"][record["standings"][position]["player"]]


def swap_two_cards(record):
    cards = record["cards"]
    other = next(index for index, card in enumerate(cards) if card != cards[0])
    cards[0], cards[other] = cards[other], cards[0]


def test_a_true_record_holds_however_it_was_saved(record, verify):
    text = json.dumps(record, ensure_ascii=False, indent="\t", sort_keys=True)
    for saved in (
        text.encode(),
        text.replace("\n", "\r\n").encode("utf-8-sig"),
        text.encode("utf-16"),
    ):
        assert verify(saved)[0] == 0


def test_the_first_thing_that_is_wrong_is_named(record, verify):
    forgeries = {
        "commitment is not that of the seed": lambda r: r.update(seed="other"),
        "no seed to open it": lambda r: r.update(seed=None),
        "Card 1 of the deck": swap_two_cards,
        "no deck": lambda r: r["cards"].pop(),
        "solution doesn't win": lambda r: r["solution"].pop(),
        "Action 3 of 'Bo', [0, 0, 1]": lambda r: timeline(r, 1).insert(2, [1000, [0, 0, 1]]),
        "is not a move": lambda r: timeline(r, 1).append([1000, "cheat"]),
        "no hints left": lambda r: timeline(r, 1).extend([[1000, "hint"]] * 3),
        "earlier than the action before": lambda r: timeline(r, 2).append([5, "undo"]),
        "play was over": lambda r: timeline(r, 1).append([3001, "undo"]),
        "after the time limit": lambda r: timeline(r, 2).append([63_000, "undo"]),
        "status of 'Анна'": lambda r: timeline(r, 0).pop(),
        "time_ms of 'Cy'": lambda r: r["events"].pop(),
        "isn't playing": lambda r: r["events"].append(r["events"][0]),
        "score of 'Bo'": lambda r: r["standings"][1].update(score=999),
        "place of 'Cy' is 2; replay gives 3": lambda r: r["standings"][2].update(place=2),
        "same players": lambda r: r["standings"].pop(),
    }
    for named, forge in forgeries.items():
        forged = json.loads(json.dumps(record))
        forge(forged)
        code, last_line = verify(forged)
        assert code == 1, named
        assert named in last_line


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not JSON"),
        (b"\xcf\xe0\xf3\xea", "UTF-8"),
        ([], "not a race's record"),
        ({"suits": 1, "standings": []}, "not over"),
    ],
)
def test_what_is_no_record_is_told_apart_from_a_wrong_one(verify, content, cause):
    code, last_line = verify(content)
    assert code == 2
    assert cause in last_line


async def test_a_link_to_the_record_the_page_or_the_room_is_enough(site, race):
    paths = (f"/api/v1/races/{race.race}", f"/races/{race.race}/solution?x=1", f"/r/{race.room}")
    for path, code in [*((path, 0) for path in paths), ("/races/nope", 2)]:
        result = await asyncio.to_thread(CliRunner().invoke, main, ["verify", site.url + path])
        assert result.exit_code == code, result.output
