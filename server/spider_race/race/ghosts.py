"""Entrants who play a fixed timeline: a recorded player, or a bot that sees only face-up cards."""

from collections.abc import Container, Iterable
from hashlib import sha256
from math import exp
from statistics import NormalDist
from typing import Literal, NamedTuple, cast

from spider_race.engine.game import Action
from spider_race.race.names import Name
from spider_race.race.track import Track
from spider_race.strategy.levels import Level

# "slow", "steady" and "fast" occur only in old stored races. No room can ask for them.
Bot = Literal[Level, "slow", "steady", "fast"]
Timeline = tuple[tuple[int, Action], ...]

MOST_BOTS = 3

_MEAN_PAUSE_MS = {"novice": 3000, "regular": 2000, "expert": 1300}
_THOUGHT_BY_SUITS = {1: 1, 2: 1.5, 4: 2}
_THOUGHT_AT_NEW_CARDS = 3
_SPREAD = 0.7  # of the logarithm of a pause: most are short, and a few are long


class Ghost(NamedTuple):
    id: str
    track: Track | None  # None for a bot whose game is not worked out yet
    # How and when its play ends, if the timeline doesn't win.
    resigns: bool
    end_ms: int
    source: str | None = None  # the player who is recorded
    bot: Bot | None = None
    source_race: str | None = None  # where the recorded player's timeline is stored
    is_private: bool = False  # only the player who races this ghost sees it

    @property
    def pending_level(self) -> Level | None:
        """The level of a bot whose game has yet to be worked out."""
        return None if self.end_ms else cast("Level | None", self.bot)


def bot_name(bot: Bot) -> Name:
    return Name(f"{bot.capitalize()} bot")


def bot_ghost(number: int, level: Level) -> Ghost:
    """Returns a bot whose game has yet to be worked out."""
    return Ghost(f"bot-{number}", None, False, 0, bot=level)


def bot_timeline(
    line: Iterable[Action], bot: Bot, suits: int, salt: str, thinks_before: Container[int] = ()
) -> Timeline:
    """Times a bot's actions. It thinks at the start, after a deal and at `thinks_before`."""
    timeline: list[tuple[int, Action]] = []
    time_ms, sees_new_cards = 0, True
    for index, action in enumerate(line):
        mean = _MEAN_PAUSE_MS[bot] * _THOUGHT_BY_SUITS[suits]
        mean *= _THOUGHT_AT_NEW_CARDS if sees_new_cards or index in thinks_before else 1
        time_ms += round(mean * _unevenness(f"{salt}:{index}"))
        timeline.append((time_ms, action))
        sees_new_cards = action == "deal"
    return tuple(timeline)


def _unevenness(salt: str) -> float:
    """Returns a factor that looks random and averages one. It depends only on the salt."""
    share = (int.from_bytes(sha256(salt.encode()).digest()[:2]) + 0.5) / 2**16
    return exp(NormalDist(-(_SPREAD**2) / 2, _SPREAD).inv_cdf(share))
