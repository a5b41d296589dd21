"""A game that is begun from a solution, or from the middle of another game."""

import pytest

from tests.support.decks import WINNABLE
from tests.support.outcomes import csv_at, fields_of, page_of, race_id
from tests.support.tournaments import race_of

ALL_BUT_ONE = len(WINNABLE.line) - 1

from_each_start = pytest.mark.parametrize(
    "start", [{"keep": ALL_BUT_ONE}, {"then": WINNABLE.line[:-1]}], ids=["keep", "then"]
)


async def win_twice(site, start):
    """First in a room, and then in practice from that start."""
    (ann,) = await site.race("Ann", cards=WINNABLE.cards)
    await ann.play(*WINNABLE.line)
    await ann.enter((await ann.api(f"{race_of(ann)}/practice", start))["room"])
    await ann.phase("running")
    site.clock.advance(600)
    await ann.play(*WINNABLE.line[ann.seq :])
    await ann.phase("finished")
    return ann


@from_each_start
async def test_an_exercise_is_in_no_total(site, start):
    totals = (await page_of(await win_twice(site, start)))["totals"]
    assert fields_of(totals, "races", "wins", "clean_wins") == [(1, 1, 1)]


@from_each_start
async def test_an_exercise_is_marked_wherever_it_is_shown(any_site, start):
    ann = await win_twice(any_site, start)
    assert ann.state["room"].get("exercise") is True
    await any_site.restart()
    assert (await ann.api(f"/rooms/{ann.room}"))["room"]["exercise"] is True
    assert (await ann.api(race_of(ann)))["exercise"] is True
    races = (await page_of(ann))["races"]
    assert [each["race"] for each in races if each.get("exercise")] == [race_id(ann)]
    assert fields_of(await csv_at(ann, f"{race_of(ann)}/results.csv"), "why_not") == ["exercise"]


@from_each_start
async def test_an_exercise_is_no_challenge(site, start):
    ann, bo = await win_twice(site, start), await site.player()
    status, answer = await bo.request(f"{race_of(ann)}/ghost", {})
    assert status != 200
    assert answer["error"]["reason"] == "exercise_has_no_ghost"


async def test_practice_from_the_first_move_is_no_exercise(site):
    ann = await win_twice(site, {"keep": 0, "then": []})
    assert not ann.state["room"].get("exercise")
    assert fields_of((await page_of(ann))["totals"], "wins") == [2]
    assert await (await site.player()).api(f"{race_of(ann)}/ghost", {})
