import asyncio
from itertools import count, groupby

import pytest

from spider_race.runtime import slices


@pytest.fixture
async def work(monkeypatch):
    """Does steps that each take 0.4 ms on a clock of its own, and notes who did each."""
    ticks, done = [0.0], []
    monkeypatch.setattr(slices, "perf_counter", lambda: ticks[0])
    monkeypatch.setattr(slices, "_schedulers", {})

    async def steps(name, number, **how):
        async for _ in slices.in_slices(range(number), **how):
            ticks[0] += 0.0004
            done.append(name)

    steps.done, steps.ticks = done, ticks
    return steps


@pytest.mark.parametrize("is_resting", [False, True])
async def test_other_work_runs_between_the_slices_of_long_work(work, is_resting):
    if is_resting:
        with slices.storing_moves():
            pass

    async def move_often():
        for _ in count():
            work.done.append("move")
            await asyncio.sleep(0)

    moving = asyncio.create_task(move_often())
    await asyncio.gather(*(work("long", 20) for _ in range(5)))
    moving.cancel()
    stretches = [len(list(same)) for name, same in groupby(work.done) if name == "long"]
    assert (sum(stretches), max(stretches)) == (100, 3)


async def test_a_crowd_of_downloads_counts_as_one_against_other_work(work):
    await asyncio.gather(*(work("download", 3, bulk=True) for _ in range(30)), work("load", 9))
    assert "load" not in work.done[20:]


async def test_work_that_is_cancelled_while_it_waits_holds_up_no_other(work):
    given_up, other = (asyncio.create_task(work(name, 6)) for name in ("given up", "other"))
    await asyncio.sleep(0)
    given_up.cancel()
    await other
    assert work.done == ["other"] * 6


async def test_long_work_waits_for_a_commit_of_moves_but_not_for_ever(work):
    with slices.storing_moves():
        working = asyncio.create_task(work("long", 2))
        await asyncio.wait([working], timeout=0.02)
        assert work.done == []
        work.ticks[0] += 0.01
        await working
    assert work.done == ["long"] * 2
