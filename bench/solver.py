"""Measures the solver on seeds that it was not tuned on."""

import time
from statistics import median
from typing import NamedTuple

from spider_race.engine.board import Board
from spider_race.engine.deck import SUIT_MODES, deck_of
from spider_race.solver.solve import solve, widths

SEEDS = [f"bench-{number}" for number in range(200)]
PATIENCE_S = 5


class Outcome(NamedTuple):
    first_try_s: float
    won_at_first: bool
    won_in_s: float | None


def attempt(seed: str, suits: int) -> Outcome:
    board, (first, *wider) = Board.opening(deck_of(seed, suits)), widths(suits)
    start = time.process_time()

    def spent() -> float:
        return time.process_time() - start

    won_at_first = solve(board, [first]) is not None
    first_try_s = spent()
    won = won_at_first or solve(board, wider, stop=lambda: spent() > PATIENCE_S) is not None
    return Outcome(first_try_s, won_at_first, spent() if won and spent() <= PATIENCE_S else None)


def main() -> None:
    print(f"| suits | won within {PATIENCE_S} s | median | slowest win | per proven deal |")
    for suits in SUIT_MODES:
        outcomes = [attempt(seed, suits) for seed in SEEDS]
        times = [outcome.won_in_s for outcome in outcomes if outcome.won_in_s is not None]
        # The pool makes one try at a seed, and goes on to another if that fails.
        each = sum(o.first_try_s for o in outcomes) / sum(o.won_at_first for o in outcomes)
        won = f"{len(times)} of {len(SEEDS)}"
        print(f"| {suits} | {won} | {median(times):.2f} s | {max(times):.2f} s | {each:.2f} s |")


if __name__ == "__main__":
    main()
