"""The cards of one race, where they came from, and whether they can be won."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from spider_race.engine.deck import Deck, commitment_of, deck_of
from spider_race.engine.game import Action
from spider_race.strategy.grading import Grade

Solution = tuple[Action, ...]


class Proof(StrEnum):
    PREPARING = "preparing"  # the server has yet to pick the cards
    TRYING = "trying"
    PROVEN = "proven"
    UNPROVEN = "unproven"


@dataclass(frozen=True)
class Deal:
    suits: int
    cards: Deck
    seed: str | None = None
    chosen: bool = False  # somebody chose the deal, and may know it
    proof: Proof = Proof.TRYING
    solution: Solution | None = None
    grade: Grade | None = None

    @classmethod
    def to_be_picked(cls, suits: int) -> Self:
        return cls(suits, (), proof=Proof.PREPARING)

    @classmethod
    def of_seed(cls, seed: str, suits: int, *, chosen: bool = False) -> Self:
        return cls(suits, deck_of(seed, suits), seed, chosen)

    @property
    def commitment(self) -> str | None:
        return None if self.seed is None else commitment_of(self.seed, self.suits)

    def graded(self, grade: Grade | None) -> Self:
        return replace(self, grade=grade)

    def tried_as(self, same_cards: "Deal") -> Self:
        return self.tried(same_cards.solution).graded(same_cards.grade)

    def tried(self, solution: Solution | None) -> Self:
        return replace(self, proof=Proof.PROVEN if solution else Proof.UNPROVEN, solution=solution)
