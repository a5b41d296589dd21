"""Reads a deck as people copy it from other programs."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from spider_race.engine.cards import FULL_RUN, RANK_OF, RANKS, SUITS, Card, suit_of
from spider_race.engine.deck import DECK_SIZE, SUIT_MODES, Deck
from spider_race.refusal import DetailedError

Suits = Literal[1, 2, 4]

_MOST_NAMED = 8
_LONGEST_QUOTED = 10
# A byte-order mark, a zero-width space and the selectors that make a suit an emoji are dropped.
_SPELLINGS = str.maketrans("♠♥♦♣♤♡♢♧", SUITS * 2, "\ufeff\u200b\ufe0e\ufe0f")
_WORD = re.compile(r"[^\s,;\[\]\"']+")


class PastedDeck(NamedTuple):
    cards: Deck
    suits: Suits


class _Reading(NamedTuple):
    """How the pasted cards compare with a full deck of one suit mode."""

    suits: Suits
    their_suits: str  # each stands for our suit at the same index
    missing: Counter[Card]
    extra: Counter[Card]


def deck_in(pasted: str | Sequence[str], suits: Suits | None = None) -> PastedDeck:
    """Parses a pasted deck. Without `suits`, it takes the mode that lacks the fewest cards."""
    cards = _cards_in(pasted if isinstance(pasted, str) else " ".join(pasted))
    readings = (_reading(cards, mode) for mode in ([suits] if suits else SUIT_MODES))
    reading = min(readings, key=lambda each: each.missing.total())
    if reading.missing or reading.extra:
        raise _wrong_deck(cards, reading)
    renaming = str.maketrans(reading.their_suits, SUITS[: reading.suits])
    return PastedDeck(tuple(card.translate(renaming) for card in cards), reading.suits)


def _cards_in(text: str) -> list[Card]:
    words = _WORD.findall(unicodedata.normalize("NFKC", text.translate(_SPELLINGS)).upper())
    cards = [word.replace("10", "T") for word in words]
    if unknown := [word for word, card in zip(words, cards, strict=True) if card not in RANK_OF]:
        named = _listed(word[:_LONGEST_QUOTED] for word in unknown)
        raise DetailedError(f"Wrong `cards`: not a card: {named}", {"unknown": named})
    return cards


def _reading(cards: list[Card], suits: Suits) -> _Reading:
    counts = Counter(map(suit_of, cards))
    commonest = sorted(SUITS, key=lambda suit: -counts[suit])[:suits]
    # A pasted suit that the mode also uses is not renamed.
    others = iter(suit for suit in SUITS[suits:] if suit in commonest)
    theirs = "".join(suit if suit in commonest else next(others) for suit in SUITS[:suits])
    copies = DECK_SIZE // FULL_RUN // suits
    wanted = Counter({rank + suit: copies for suit in theirs for rank in RANKS})
    return _Reading(suits, theirs, wanted - Counter(cards), Counter(cards) - wanted)


def _wrong_deck(cards: list[Card], reading: _Reading) -> DetailedError:
    faults = {"missing": reading.missing, "extra": reading.extra}
    named = {fault: _listed(which.elements()) for fault, which in faults.items() if which}
    size = f"a {reading.suits}-suit deck has {DECK_SIZE} cards, and this has {len(cards)}"
    parts = [size, *(f"{fault}: {which}" for fault, which in named.items())]
    return DetailedError(f"Wrong `cards`: {'; '.join(parts)}", {"found": str(len(cards))} | named)


def _listed(words: Iterable[str]) -> str:
    every = list(words)
    return " ".join(every[:_MOST_NAMED]) + (" …" if every[_MOST_NAMED:] else "")
