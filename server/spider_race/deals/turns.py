"""Picks the workers' next job: addresses take turns, and so do the players at one address.

Within a player's turn, their most pressing need goes first. A room's work counts as its host's. The
server takes turns too, for the daily and a low pool. Empty rooms, abandoned races and topping up
the pool get the time that is left. Every job is short, so none has to be interrupted.
"""

import asyncio
from collections.abc import Callable, Container, Iterable
from enum import IntEnum, auto
from itertools import count
from typing import Any, NamedTuple

from cachetools import LRUCache

from spider_race.runtime.askers import ASKERS_REMEMBERED, Asker


class Need(IntEnum):
    """Orders one asker's jobs, the most pressing first. Every job is short."""

    SOMEBODY_IS_READY = auto()
    SOMEBODY_IS_THERE = auto()
    PAGE_WAITS = auto()
    BOT_RACES = auto()
    PLAN = auto()
    POOL_IS_LOW = auto()
    CHOSEN_DEAL = auto()
    ANALYSIS = auto()
    NOBODY_WAITS = auto()  # gets no turn, only the time that is left over


class Claim(NamedTuple):
    asker: Asker
    need: Need


Claims = Callable[[], Iterable[Claim]]  # called at each pick, since they change


class UnclaimedError(Exception):
    """Nobody wanted the job any more when its turn came."""


class Waiting(NamedTuple):
    claims: Claims
    job: bytes
    answer: asyncio.Future[Any]


class Turns:
    def __init__(self) -> None:
        self.waiting: list[Waiting] = []  # includes the jobs that are running
        self._turns = count(1)
        self._last_turns: LRUCache[str, int] = LRUCache(2 * ASKERS_REMEMBERED)

    def next_job(self, under_way: Container[bytes]) -> bytes | None:
        claimed = []
        for each in self.waiting:
            if each.job not in under_way and not each.answer.done():
                claims = [(claim, each.job) for claim in each.claims()]
                claimed += claims
                if not claims:
                    each.answer.set_exception(UnclaimedError())
        self.waiting = [each for each in self.waiting if not each.answer.done()]
        if not claimed:
            return None
        (asker, need), job = min(claimed, key=lambda pair: self._place_of(pair[0]))
        if need is not Need.NOBODY_WAITS:
            self._last_turns.update(dict.fromkeys(asker, next(self._turns)))
        return job

    def waiting_for(self, job: bytes) -> list[asyncio.Future[Any]]:
        return [each.answer for each in self.waiting if each.job == job and not each.answer.done()]

    def _place_of(self, claim: Claim) -> tuple[bool, int, int, Need]:
        (player, address), need = claim
        last = self._last_turns.get
        return need is Need.NOBODY_WAITS, last(address, 0), last(player, 0), need
