"""Slows a fast sender by not reading from it, so that it never has to be refused."""

from spider_race.clock import Clock

ACTIONS_PER_SECOND = 100
BURST = 500
# Any other frame may rewrite the room and wake its whole audience.
COMMAND_COST = 10


class Pace:
    """A token bucket that may go into debt."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._tokens: float = BURST
        self._counted_at = clock.now()

    def seconds_to_wait(self, cost: int) -> float:
        now = self._clock.now()
        earned = (now - self._counted_at) * ACTIONS_PER_SECOND / 1000
        self._tokens = min(BURST, self._tokens + earned) - cost
        self._counted_at = now
        return max(0, -self._tokens / ACTIONS_PER_SECOND)
