"""Finds the numbers in `strategy/`, and prints them for pasting there.

    python -m scripts.tune weights SUITS [GENERATIONS]
    python -m scripts.tune grades
    python -m scripts.tune chance

New weights call for new grades and a new chance. No seed here is one that a benchmark uses.
"""

import sys
from functools import cache, partial
from itertools import count, islice
from multiprocessing.pool import Pool
from statistics import fmean, quantiles

import cma
import numpy as np

from bench.self_play import Sample, sampled_game
from spider_race.engine.board import Board
from spider_race.engine.deck import SUIT_MODES, deck_of
from spider_race.strategy.grading import ease_of
from spider_race.strategy.levels import style_of
from spider_race.strategy.planner import Style
from spider_race.strategy.player import after, play, progress_of
from spider_race.strategy.weights import WEIGHTS, Weights

WIDTHS = {1: 12, 2: 16, 4: 30}
CANDIDATES = 40
GAMES_EACH = 100
GRADED_DEALS = 300
SAMPLED_GAMES = {1: 1200, 2: 1200, 4: 5000}  # more where wins are rare
DEALS = 5

# About how far each weight can move before it matters.
STEPS = Weights(
    40, 40, 30, 3, 2, 40, 5, 50, 40, 60, 60, 50, 50, 30, 40,
    100, 80, 60, 250, 10, 60, 12, 15, 40, 6, 4, 40, 10, 8, 20,
)  # fmt: skip


@cache
def _boards(suits: int, generation: int) -> list[Board]:
    """All of a generation play these. At one suit most deals are won anyhow, and teach nothing."""
    boards = (Board.opening(deck_of(f"tune-{generation}-{number}", suits)) for number in count())
    novice = style_of("novice", suits)
    telling = (
        each for each in boards if suits > 1 or not after(each, play(each, 1, novice)).is_won
    )
    return list(islice(telling, GAMES_EACH))


def _progress(suits: int, generation: int, weights: Weights) -> float:
    style, boards = Style(weights, WIDTHS[suits]), _boards(suits, generation)
    return fmean(progress_of(after(board, play(board, suits, style))) for board in boards)


def tune_weights(pool: Pool, suits: int, generations: int = 80) -> None:
    """By CMA-ES. Games are noisy, so the answer is the mean of the last quarter's centres."""

    def weights_at(point: np.ndarray) -> Weights:
        return Weights(*(np.array(WEIGHTS[suits]) + np.array(STEPS) * point).round(1).tolist())

    options = {"popsize": CANDIDATES, "CMA_diagonal": True, "CMA_cmean": 0.6, "seed": 1}
    search, centres = cma.CMAEvolutionStrategy([0] * len(STEPS), 0.6, options), []
    for generation in range(generations):
        points = search.ask()
        progress = pool.map(partial(_progress, suits, generation), map(weights_at, points))
        search.tell(points, [-each for each in progress])
        centres.append(search.mean.copy())
        print(f"generation {generation + 1}: {fmean(progress):.3f}", file=sys.stderr)
    print(weights_at(np.mean(centres[-max(1, generations // 4) :], axis=0)))


def tune_grades(pool: Pool) -> None:
    thirds = {}
    for suits in SUIT_MODES:
        decks = [(deck_of(f"tune-{number}", suits), suits) for number in range(GRADED_DEALS)]
        thirds[suits] = tuple(round(cut, 3) for cut in quantiles(pool.starmap(ease_of, decks), n=3))
    print(thirds)


def _logistic_fit(samples: list[Sample]) -> tuple[float, ...]:
    """By Newton's method, with a slight pull towards zero for stages that are seldom won."""
    features = np.array([sample.features for sample in samples])
    won = np.array([sample.won for sample in samples])
    factors, pull = np.zeros(features.shape[1]), 0.05
    for _ in range(30):
        chance = 1 / (1 + np.exp(-features @ factors))
        curvature = features.T * (chance * (1 - chance)) @ features + pull * np.eye(len(factors))
        factors += np.linalg.solve(curvature, features.T @ (won - chance) - pull * factors)
    return tuple(factors.round(3).tolist())


def tune_chance(pool: Pool) -> None:
    factors = {}
    for suits in SUIT_MODES:
        seeds = [(f"tune-{number}", suits) for number in range(SAMPLED_GAMES[suits])]
        games = pool.starmap(sampled_game, seeds)
        samples = [sample for game in games for sample in game if not sample.is_decided]
        stages = ([s for s in samples if s.deals_left == left] for left in range(DEALS + 1))
        factors[suits] = tuple(map(_logistic_fit, stages))
    print(factors)


def main(what: str, *numbers: str) -> None:
    with Pool() as pool:
        if what == "weights":
            tune_weights(pool, *map(int, numbers))
        else:
            {"grades": tune_grades, "chance": tune_chance}[what](pool)


if __name__ == "__main__":
    main(*sys.argv[1:])
