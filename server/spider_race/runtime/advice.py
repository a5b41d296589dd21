"""Logs advice for the host at most every ten minutes, so that visitors can't flood the log."""

import logging

from spider_race.runtime.clock import Clock

log = logging.getLogger(__name__)

_EVERY_MS = 10 * 60_000


class Advice:
    def __init__(self, text: str, clock: Clock) -> None:
        self._text = text
        self._clock = clock
        self._next_at = 0

    def give(self) -> None:
        if self._clock.now() >= self._next_at:
            self._next_at = self._clock.now() + _EVERY_MS
            log.warning(self._text)
