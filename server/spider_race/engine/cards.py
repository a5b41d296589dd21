"""Cards, written as a rank and a suit: "TS" is the ten of spades."""

from collections.abc import Sequence

Card = str

RANKS = "A23456789TJQK"
SUITS = "SHDC"
FULL_RUN = len(RANKS)

RANK_OF = {rank + suit: index for index, rank in enumerate(RANKS) for suit in SUITS}


def suit_of(card: Card) -> str:
    return card[1]


def fits(card: Card, onto: Card) -> bool:
    return RANK_OF[card] + 1 == RANK_OF[onto]


def fits_in_suit(card: Card, onto: Card) -> bool:
    return suit_of(card) == suit_of(onto) and fits(card, onto)


def run_length(cards: Sequence[Card]) -> int:
    """How many of the last cards descend by one in one suit."""
    length = min(1, len(cards))
    while length < len(cards) and fits_in_suit(cards[-length], cards[-length - 1]):
        length += 1
    return length
