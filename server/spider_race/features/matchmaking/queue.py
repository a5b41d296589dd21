"""Who waits for a stranger, as the coordinator last heard. A room may know better."""

from collections.abc import Iterable
from typing import NamedTuple

from spider_race.runtime.clock import Clock

# A waiter who isn't reported again within this time is dropped, since their node may be dead.
FORGET_AFTER_MS = 6000
BEING_OPENED = ""


class Waiter(NamedTuple):
    player: str
    suits: int
    room: str  # or `BEING_OPENED`


class Queue:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._heard_at: dict[Waiter, int] = {}

    def update(self, waiting: Iterable[Waiter] = (), gone: Iterable[Waiter] = ()) -> None:
        for waiter in gone:
            self._heard_at.pop(waiter, None)
        self._heard_at |= dict.fromkeys(waiting, self._clock.now())

    def waiting_for(self, suits: int) -> list[Waiter]:
        oldest = self._clock.now() - FORGET_AFTER_MS
        self._heard_at = {waiter: at for waiter, at in self._heard_at.items() if at > oldest}
        return [waiter for waiter in self._heard_at if waiter.suits == suits]
