"""Games of the regular bot, with the coach's view of a few positions in each."""

from random import Random
from typing import NamedTuple

from spider_race.engine.board import Board
from spider_race.engine.deck import deck_of
from spider_race.strategy.chance import chance_of, coach, features_of, is_decided
from spider_race.strategy.levels import Level, style_of
from spider_race.strategy.planner import plan
from spider_race.strategy.player import after, plans_from
from spider_race.strategy.view import view_of

SAMPLED_SHARE = 0.2
_LONGEST_OPENING = 30  # plans


class Sample(NamedTuple):
    deals_left: int
    features: tuple[float, ...]
    is_decided: bool
    chance: float
    won: bool


def sampled_game(seed: str, suits: int) -> list[Sample]:
    """Another player opens the game, so that very good and very bad positions both come up."""
    dice, board = Random(seed), Board.opening(deck_of(seed, suits))
    openers: list[Level] = ["novice", "regular"]
    opener = dice.choice([coach(suits), *(style_of(level, suits) for level in openers)])
    opening = plans_from(board, suits, opener)
    for _, moves in zip(range(dice.randrange(_LONGEST_OPENING)), opening, strict=False):
        board = after(board, moves)
    boards = [board]
    for moves in plans_from(board, suits, style_of("regular", suits)):
        boards.append(after(boards[-1], moves))
    # Each position is as likely as any other, or short games would count for too much.
    chosen = [each for each in boards if dice.random() < SAMPLED_SHARE]
    return [_sample_of(each, suits, won=boards[-1].is_won) for each in chosen]


def _sample_of(board: Board, suits: int, *, won: bool) -> Sample:
    view = view_of(board, suits)
    planned = plan(view, coach(suits))
    features = features_of(view, planned.best.cost)
    return Sample(view.deals_left, features, is_decided(planned), chance_of(view, planned), won)
