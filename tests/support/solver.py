"""Spares the servers in this process a search that one of them has already made."""

from functools import partial
from random import Random

from spider_race.deals import pool
from spider_race.deals.worker import Worker

_ask_worker = Worker._ask_worker
_answers = {}


async def _ask_worker_once(worker, job):
    if job not in _answers:
        answer = await _ask_worker(worker, job)
        if not answer.endswith(b"\n"):  # the worker has died
            return answer
        _answers[job] = answer
    return _answers[job]


def _seed_from(dice):
    return dice.randbytes(16).hex()


def reuse_searches(monkeypatch):
    """Every test draws the same seeds, and the real worker answers each question once."""
    monkeypatch.setattr(pool, "new_seed", partial(_seed_from, Random(1)))
    monkeypatch.setattr(Worker, "_ask_worker", _ask_worker_once)
