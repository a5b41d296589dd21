import asyncio

import pytest

from spider_race.deals import pool
from spider_race.runtime.metrics import Metrics
from spider_race.runtime.tasks import RESTART_AFTER_MS, Tasks
from spider_race.store.database import StoreError
from tests.support.client import gather_room
from tests.support.clocks import ManualClock


@pytest.fixture
async def supervised():
    """A loop that raises the given errors in turn and then runs on. Gives when it was started."""
    clock, metrics = ManualClock(), Metrics()
    tasks = Tasks(clock, metrics)

    async def run(*errors):
        starts, waiting = [], list(errors)

        async def loop():
            starts.append(clock.now())
            if waiting:
                raise waiting.pop(0)
            await asyncio.Event().wait()

        tasks.supervise("sweeper", loop)
        tasks.start_loops()
        for _ in range(20):
            await asyncio.sleep(0)
            await asyncio.sleep(0)
            clock.advance(RESTART_AFTER_MS)
        counted = metrics.registry.get_sample_value("spider_race_faults_total", {"part": "sweeper"})
        return starts, counted

    yield run
    await tasks.end()


async def test_a_loop_that_throws_is_logged_counted_and_restarted_ever_later(supervised, faults):
    assert await supervised(KeyError(), KeyError(), KeyError()) == ([0, 1000, 3000, 7000], 3)
    assert faults.take() == ["Background work failed: sweeper."] * 3


async def test_a_loop_that_meets_an_outage_goes_on_and_is_no_fault(supervised):
    assert await supervised(StoreError(), StoreError()) == ([0, 1000, 2000], None)


async def test_the_pool_fills_again_after_its_loop_has_thrown(site, faults, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(pool, "new_seed", lambda: 1 / 0)
        (ann,) = await gather_room(site.url, "Ann")
        # The search for the empty room, and then the one in its host's turn.
        assert await faults.next() == ["Background work failed: pool."] * 2
    site.clock.advance(RESTART_AFTER_MS)
    await ann.proven()
    assert ann.state["room"]["proof"] == "proven"
