"""Spares the servers in this process a search that one of them has already made."""

import pickle
from functools import partial
from random import Random

from spider_race.deals import pool
from spider_race.deals.jobs import LENGTH
from spider_race.deals.worker import Worker
from tests.support.holding import hold_calls

_ask_worker = Worker._ask_worker
_answers = {}


async def _ask_worker_once(worker, job, silence_s):
    question = pickle.loads(job[LENGTH.size :])
    if question not in _answers:
        _answers[question] = await _ask_worker(worker, job, silence_s)
    return _answers[question]


def _seed_from(dice):
    return dice.randbytes(16).hex()


def reuse_searches(monkeypatch):
    """Every test draws the same seeds, and the real worker answers each question once."""
    monkeypatch.setattr(pool, "new_seed", partial(_seed_from, Random(1)))
    monkeypatch.setattr(Worker, "_ask_worker", _ask_worker_once)


def hold_worker(monkeypatch):
    """The worker does nothing until the event that this gives is set."""
    return hold_calls(monkeypatch, Worker, "_ask_worker")
