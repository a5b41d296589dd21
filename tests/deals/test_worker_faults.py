"""A worker that dies or freezes is replaced, and its silence is never taken for "no win"."""

import asyncio
import signal

import psutil
import pytest

from spider_race.deals import worker as worker_module
from spider_race.deals.turns import Claim, Need
from spider_race.deals.worker import Worker, WorkerError
from spider_race.deals.workers import Workers
from spider_race.runtime.askers import SERVER
from spider_race.runtime.metrics import Metrics
from spider_race.runtime.settings import Settings
from spider_race.runtime.tasks import Tasks
from spider_race.store.jobs import RETRY_AFTER_MS
from tests.support.client import PATIENCE_S, eventually
from tests.support.clocks import ManualClock
from tests.support.decks import WINNABLE, stacked

LOST_AT_THE_END = stacked(deals=4, runs=7)


@pytest.fixture
def known_searches():
    """None here: every search goes to the worker."""


@pytest.fixture
def strike_workers(monkeypatch):
    """Sends that signal to the next few workers, each just before it is given a job."""
    ask = Worker._ask_worker

    def strike(number, times):
        struck = []

        async def ask_a_struck_worker(worker, job, silence_s):
            if len(struck) < times:
                await ask(worker, job, PATIENCE_S)  # so that there is one, and it has started
                struck.append(psutil.Process(worker._process.pid))
                struck[-1].send_signal(number)
            return await ask(worker, job, silence_s)

        monkeypatch.setattr(Worker, "_ask_worker", ask_a_struck_worker)
        return struck

    return strike


async def lost_race(site):
    (ann,) = await site.lobby("Ann", seats=1, cards=LOST_AT_THE_END.cards)
    await ann.ask("ready")
    await ann.play(*LOST_AT_THE_END.line)
    await ann.ask("resign")
    return ann, f"/races/{ann.state['room']['race']}/analysis"


async def finished_analysis(site, player, path):
    async def done():
        site.clock.advance(RETRY_AFTER_MS)
        analysis = await player.api(path, {})
        return analysis["done"] and analysis

    return await eventually(done)


@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGSTOP], ids=["dies", "freezes"])
async def test_an_analysis_outlasts_its_worker(site, strike_workers, number):
    ann, path = await lost_race(site)
    struck = strike_workers(number, times=1)
    analysis = await finished_analysis(site, ann, path)
    assert (analysis["keep"], bool(analysis["solution"])) == (len(LOST_AT_THE_END.line) - 1, True)
    assert [process.is_running() for process in struck] == [False]


async def test_with_no_answer_at_all_nothing_is_stored_and_it_is_tried_again(
    site, strike_workers, faults, monkeypatch
):
    ann, path = await lost_race(site)
    monkeypatch.setattr(worker_module, "SILENCE_S", (PATIENCE_S, PATIENCE_S))
    strike_workers(signal.SIGKILL, times=2)
    await ann.api(path, {})
    assert await faults.next() == ["Background work failed: analysis."]
    assert await ann.api(path, {}) == {"done": False}
    assert (await finished_analysis(site, ann, path))["keep"] == len(LOST_AT_THE_END.line) - 1


async def test_an_analysis_that_was_asked_for_is_done_after_a_restart(any_site, monkeypatch):
    ann, path = await lost_race(any_site)
    with monkeypatch.context() as patch:
        patch.setattr(Worker, "_ask_worker", lambda *_: asyncio.Event().wait())
        await ann.api(path, {})
        await any_site.stop()
    await any_site.start()
    assert await eventually(lambda: any_site.database.fetch("SELECT 1 FROM analyses"))
    assert not await any_site.database.fetch("SELECT 1 FROM jobs")


async def test_a_job_that_raises_fails_its_asker_and_the_next_is_answered():
    tasks = Tasks(ManualClock(), Metrics())
    workers, claim = Workers(tasks, Settings()), Claim(SERVER, Need.ANALYSIS)
    tasks.start_loops()
    with pytest.raises(WorkerError, match="nothing to undo"):
        await workers.solve(claim, tuple(WINNABLE.cards), [10], ["undo"])
    assert await workers.solve(claim, tuple(WINNABLE.cards), [10])
    await tasks.end()
