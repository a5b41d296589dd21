"""Logs what holds the event loop, as seen from another thread."""

import asyncio
import gc
import logging
import sys
import threading
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager

from spider_race.runtime.metrics import Metrics

log = logging.getLogger(__name__)

_FRAMES_SHOWN = 8
_QUIET_S = 5  # after a report, so that an overloaded server doesn't flood its log
_LOOKS_AT_A_BLOCKED_LOOP = 10


class Watchdog:
    """Pings the event loop from a thread, and logs the loop's stack if the answer is late."""

    def __init__(self, stall_ms: int, metrics: Metrics) -> None:
        self._look_every_s = stall_ms / 2000
        self._metrics = metrics
        self._loop = asyncio.get_running_loop()
        self._loop_thread = threading.get_ident()
        self._stopped = threading.Event()
        self._quiet_until = 0.0
        self._collecting_s = self._collection_begun = 0.0

    @contextmanager
    def watching(self) -> Iterator[None]:
        thread = threading.Thread(target=self._keep_watching, name="watchdog", daemon=True)
        gc.callbacks.append(self._time_collection)
        thread.start()
        try:
            yield
        finally:
            self._stopped.set()
            thread.join()
            gc.callbacks.remove(self._time_collection)

    def _keep_watching(self) -> None:
        while not self._stopped.is_set():
            self._watch_once()

    def _watch_once(self) -> None:
        begun, cpu_before, collecting_before = self._readings()
        if self._stopped.wait(self._look_every_s):
            return
        answered, stack, looks = threading.Event(), "", 0
        self._loop.call_soon_threadsafe(answered.set)
        while not answered.wait(self._look_every_s) and not self._stopped.is_set():
            stack, looks = stack or self._stack_of_the_loop(), looks + 1
        ended, cpu, collecting = self._readings()
        late_s, collecting_s = ended - begun - self._look_every_s, collecting - collecting_before
        # A process that only waited for the processor, or was stopped, has held nothing itself.
        has_worked = cpu - cpu_before >= 2 * self._look_every_s or looks >= _LOOKS_AT_A_BLOCKED_LOOP
        if collecting_s >= 2 * self._look_every_s:
            self._report(collecting_s, "garbage collection")
        elif late_s >= 2 * self._look_every_s and has_worked:
            self._report(late_s, stack or "a call that let no other thread run")

    def _readings(self) -> tuple[float, float, float]:
        return time.perf_counter(), time.process_time(), self._collecting_s

    def _stack_of_the_loop(self) -> str:
        frame = sys._current_frames()[self._loop_thread]
        return "\n" + "".join(traceback.format_stack(frame, _FRAMES_SHOWN)).rstrip()

    def _report(self, held_s: float, culprit: str) -> None:
        self._metrics.stalls.inc()
        if time.monotonic() >= self._quiet_until:
            self._quiet_until = time.monotonic() + _QUIET_S
            log.warning("The event loop was held for %d ms or more by: %s", held_s * 1000, culprit)

    def _time_collection(self, phase: str, _: object) -> None:
        """Times garbage collection, during which the watchdog can't run to take a stack."""
        if phase == "start":
            self._collection_begun = time.thread_time()
        else:
            self._collecting_s += time.thread_time() - self._collection_begun
