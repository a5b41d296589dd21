"""From a seed to a deck and a commitment. Anyone can repeat this, so it must never change."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from hashlib import sha256
from typing import Final

from spider_race.engine.cards import FULL_RUN, RANKS, SUITS, Card

Deck = tuple[Card, ...]

DECK_SIZE = 104
SUIT_MODES: Final = (1, 2, 4)


@cache  # so that all decks share these strings
def _unshuffled(suits: int) -> Deck:
    return tuple(RANKS[i % FULL_RUN] + SUITS[i // FULL_RUN % suits] for i in range(DECK_SIZE))


def deck_of(seed: str, suits: int) -> Deck:
    digests = (sha256(f"spider-v1:card:{suits}:{i}:{seed}".encode()) for i in range(DECK_SIZE))
    keyed = zip((digest.digest() for digest in digests), _unshuffled(suits), strict=True)
    return tuple(card for _, card in sorted(keyed))


def commitment_of(seed: str, suits: int) -> str:
    return sha256(f"spider-v1:commit:{suits}:{seed}".encode()).hexdigest()


def deck_fault(cards: Sequence[str], suits: int) -> str | None:
    """Why these cards are not a deck of that mode, or None if they are."""
    if len(cards) != DECK_SIZE:
        return f"a deck has {DECK_SIZE} cards, not {len(cards)}"
    wanted = Counter(_unshuffled(suits))
    for card, count in Counter(cards).items():
        if count > wanted[card]:
            return f"a {suits}-suit deck has {wanted[card]} of {card!r}, not {count}"
    return None
