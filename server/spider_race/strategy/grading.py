"""How hard a deal is for somebody who sees only the face-up cards.

Several weak players with different tastes play it, and it is graded by how far they get.
"""

from collections.abc import Callable
from random import Random
from statistics import fmean
from typing import Literal, get_args

from spider_race.engine.board import Board
from spider_race.engine.deck import Deck
from spider_race.strategy.planner import Style, no_beat
from spider_race.strategy.player import after, play, progress_of
from spider_race.strategy.weights import WEIGHTS, Weights

Grade = Literal["easy", "normal", "hard"]
Grades = tuple[Grade, ...]
GRADES: Grades = get_args(Grade)

_JURORS = 8
_SPREAD = 0.3  # of each weight, as a share of it
_REACH = {1: (1, 1), 2: (3, 4), 4: (3, 4)}
# By suits, the values of `ease_of` that split deals into thirds. `scripts/tune.py grades` fits
# them.
_THIRDS = {1: (0.711, 0.93), 2: (0.129, 0.357), 4: (0.065, 0.12)}


def ease_of(cards: Deck, suits: int, beat: Callable[[], None] = no_beat) -> float:
    board, dice = Board.opening(cards), Random(0)
    progress = []
    for _ in range(_JURORS):
        weights = Weights(
            *(each * (1 + _SPREAD * (2 * dice.random() - 1)) for each in WEIGHTS[suits])
        )
        line = play(board, suits, Style(weights, *_REACH[suits]), beat)
        progress.append(progress_of(after(board, line)))
    return fmean(progress)


def grade_of(cards: Deck, suits: int, beat: Callable[[], None] = no_beat) -> Grade:
    ease, (low, high) = ease_of(cards, suits, beat), _THIRDS[suits]
    if ease < low:
        return "hard"
    return "normal" if ease < high else "easy"
