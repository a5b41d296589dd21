"""The worker: reads jobs from its input, and writes heartbeats and answers to its output."""

import os
import pickle
import signal
import sys
import threading
import time
import traceback
from queue import SimpleQueue

from spider_race.deals.jobs import HEARTBEAT, LENGTH, Failed, packed

_NICENESS = 10
_BEAT_EVERY_S = 0.1


def _read_jobs(jobs: SimpleQueue[bytes]) -> None:
    while header := sys.stdin.buffer.read(LENGTH.size):
        jobs.put(sys.stdin.buffer.read(*LENGTH.unpack(header)))
    # However the server ends, this pipe closes. That must also end a search that is under way.
    os._exit(0)


def _write(data: bytes) -> None:
    try:
        sys.stdout.buffer.write(data)
        sys.stdout.flush()
    except BrokenPipeError:
        os._exit(0)  # the server has gone, and the reading thread has yet to notice


def _answer_to(job: bytes) -> object:
    next_beat = 0.0

    def beat() -> None:
        nonlocal next_beat
        if time.monotonic() >= next_beat:
            next_beat = time.monotonic() + _BEAT_EVERY_S
            _write(HEARTBEAT)

    beat()
    try:
        return pickle.loads(job).run(beat)
    except Exception:
        return Failed(traceback.format_exc())


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server to handle
    if sys.platform != "win32":
        os.nice(_NICENESS)
    jobs: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_read_jobs, args=[jobs], daemon=True).start()
    while True:
        _write(packed(_answer_to(jobs.get())))


if __name__ == "__main__":
    main()
