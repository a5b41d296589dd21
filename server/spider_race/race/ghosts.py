"""Entrants who play a fixed timeline: a recorded player, or a bot that knows the solution."""

from collections.abc import Iterable
from hashlib import sha256
from math import exp
from statistics import NormalDist
from typing import Literal, NamedTuple

from spider_race.engine.game import Action
from spider_race.race.track import Track

Pace = Literal["slow", "steady", "fast"]
Timeline = tuple[tuple[int, Action], ...]

MOST_BOTS = 3

_MEAN_PAUSE_MS = {"slow": 6500, "steady": 3200, "fast": 1500}
_THOUGHT_BY_SUITS = {1: 1, 2: 1.5, 4: 2}
_THOUGHT_AT_NEW_CARDS = 3
_SPREAD = 0.7  # of the logarithm of a pause: most are short, and a few are long


class Ghost(NamedTuple):
    id: str
    name: str
    track: Track | None  # None for one that is only being shown
    # How and when its play ends, if the timeline doesn't win.
    resigns: bool
    end_ms: int
    source: str | None = None  # the player who is recorded
    pace: Pace | None = None  # of a bot
    source_race: str | None = None  # where the recorded player's timeline is stored


def bot_name(pace: Pace) -> str:
    return f"{pace.capitalize()} bot"


def bot(number: int, pace: Pace, track: Track | None = None, end_ms: int = 0) -> Ghost:
    return Ghost(f"bot-{number}", bot_name(pace), track, False, end_ms, pace=pace)


def bot_timeline(solution: Iterable[Action], pace: Pace, suits: int, salt: str) -> Timeline:
    timeline: list[tuple[int, Action]] = []
    time_ms, sees_new_cards = 0, True
    for action in solution:
        mean = _MEAN_PAUSE_MS[pace] * _THOUGHT_BY_SUITS[suits]
        mean *= _THOUGHT_AT_NEW_CARDS if sees_new_cards else 1
        time_ms += round(mean * _unevenness(f"{salt}:{len(timeline)}"))
        timeline.append((time_ms, action))
        sees_new_cards = action == "deal"
    return tuple(timeline)


def _unevenness(salt: str) -> float:
    """A factor that looks random and averages one. The same salt gives the same factor."""
    share = (int.from_bytes(sha256(salt.encode()).digest()[:2]) + 0.5) / 2**16
    return exp(NormalDist(-(_SPREAD**2) / 2, _SPREAD).inv_cdf(share))
