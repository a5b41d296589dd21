"""The solver's process: a job on each line of its input, and the answer on a line of its output."""

import os
import signal
import sys
import threading
from queue import SimpleQueue

import orjson

from spider_race.engine.game import Game
from spider_race.engine.notation import line_in, notation_of_line
from spider_race.solver.solve import solve

_NICENESS = 10


def _read_jobs(jobs: SimpleQueue[bytes]) -> None:
    for line in sys.stdin.buffer:
        jobs.put(line)
    # However the server ends, this pipe closes. That must end a search in mid-course too.
    os._exit(0)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server to handle
    if sys.platform != "win32":
        os.nice(_NICENESS)
    jobs: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_read_jobs, args=[jobs], daemon=True).start()
    while True:
        job = orjson.loads(jobs.get())
        game = Game(tuple(job["cards"]))
        for action in line_in(job["line"]):
            game.play(action)
        solution = solve(game.board, [job["width"]])
        sys.stdout.buffer.write(orjson.dumps(solution and notation_of_line(solution)) + b"\n")
        sys.stdout.flush()


if __name__ == "__main__":
    main()
