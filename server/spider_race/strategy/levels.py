"""The honest bots. They differ mostly in how many positions they weigh."""

from typing import Literal, get_args

from spider_race.strategy.planner import Style
from spider_race.strategy.weights import WEIGHTS

Level = Literal["novice", "regular", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)

# By suits: the beam's width, and how many moves it looks on without a gain.
_REACH: dict[Level, dict[int, tuple[int, int]]] = {
    "novice": {1: (1, 1), 2: (2, 6), 4: (2, 3)},
    "regular": {1: (5, 6), 2: (6, 6), 4: (8, 6)},
    "expert": {1: (150, 6), 2: (200, 6), 4: (500, 6)},
}


def style_of(level: Level, suits: int) -> Style:
    # With the weights for one suit, even the narrowest search would be too good for a novice.
    return Style(WEIGHTS[4 if level == "novice" else suits], *_REACH[level][suits])
