"""The cards of one race, and where they came from."""

from dataclasses import dataclass
from typing import Self

from spider_race.engine.deck import Deck, commitment_of, deck_of


@dataclass(frozen=True)
class Deal:
    suits: int
    cards: Deck
    seed: str | None = None
    chosen: bool = False  # by the host, who may therefore know it

    @classmethod
    def of_seed(cls, seed: str, suits: int, *, chosen: bool = False) -> Self:
        return cls(suits, deck_of(seed, suits), seed, chosen)

    @property
    def commitment(self) -> str | None:
        return None if self.seed is None else commitment_of(self.seed, self.suits)
