"""The steps of a review, each short enough for one turn of the worker."""

from collections.abc import Callable
from typing import NamedTuple

from spider_race.engine.board import Board
from spider_race.engine.deck import Deck
from spider_race.engine.game import Action
from spider_race.strategy.decisions import Decision, decisions_in
from spider_race.strategy.judgements import Judge, Judgement
from spider_race.strategy.review import Review, review_of


class FindDecisions(NamedTuple):
    cards: Deck
    actions: tuple[Action, ...]

    def run(self, beat: Callable[[], None]) -> list[Decision]:
        beat()
        return decisions_in(self.cards, self.actions)


class JudgeDecisions(NamedTuple):
    suits: int
    decisions: tuple[Decision, ...]

    def run(self, beat: Callable[[], None]) -> list[Judgement]:
        return list(map(Judge(self.suits, beat).judgement_on, self.decisions))


class SumUp(NamedTuple):
    cards: Deck
    suits: int
    actions: tuple[Action, ...]
    judgements: tuple[Judgement, ...]

    def run(self, beat: Callable[[], None]) -> Review:
        opening = Judge(self.suits, beat).chance_on(Board.opening(self.cards))
        return review_of(self.actions, opening, self.judgements)
