"""Sums up the judgements on a game."""

from collections.abc import Sequence
from math import exp
from statistics import fmean
from typing import Literal

from msgspec import Struct

from spider_race.engine.game import Action
from spider_race.strategy.decisions import undone_in
from spider_race.strategy.judgements import Judgement, Why

MOST_MOMENTS = 3

# Losses are in the units of `Weights`, in which a card on another suit costs about 200.
_LOSS_OF_A_MISTAKE = 100
_LOSS_SCALE = 200  # a decision that loses this much is 37% accurate
_LEAST_CHANCE_LOST = 0.001
_LEAST_SWING = 0.05
_DIGITS = 3


class Moment(Struct):
    action: int
    better: list[tuple[int, int, int] | Literal["deal"]]
    why: Why
    cost: float  # in winning chance


class Swing(Struct):
    """Cards that were much better or worse than others that might have come."""

    action: int
    luck: float


class Review(Struct):
    accuracy: float
    chance: list[float]
    moments: list[Moment]
    decisions: int  # how many were judged
    lost: float  # the chance that all of them cost together
    luck: float
    swings: list[Swing]


def review_of(actions: Sequence[Action], opening: float, judgements: Sequence[Judgement]) -> Review:
    judged = [judgement for judgement in judgements if judgement.is_judged]
    accuracy = fmean(exp(-each.loss / _LOSS_SCALE) for each in judged) if judged else 1
    return Review(
        accuracy=round(100 * accuracy, 1),
        chance=_chances(actions, opening, judgements),
        moments=_moments(judged),
        decisions=len(judged),
        lost=round(sum(each.chance_lost for each in judged), _DIGITS),
        luck=round(sum(each.luck for each in judged), _DIGITS),
        swings=_swings(judged),
    )


def _chances(
    actions: Sequence[Action], opening: float, judgements: Sequence[Judgement]
) -> list[float]:
    """A move that can be moved back changes nothing, and an undo brings back what there was."""
    found = {judgement.number: round(judgement.chance, _DIGITS) for judgement in judgements}
    undone, chances = undone_in(actions), [round(opening, _DIGITS)]
    for index in range(len(actions)):
        chances.append(chances[undone[index]] if index in undone else found.get(index, chances[-1]))
    return chances


def _moments(judged: Sequence[Judgement]) -> list[Moment]:
    mistakes = [
        each
        for each in judged
        if each.loss >= _LOSS_OF_A_MISTAKE and each.chance_lost >= _LEAST_CHANCE_LOST
    ]
    mistakes.sort(key=lambda each: -each.chance_lost)
    return [
        Moment(each.number, list(each.better), each.why, round(each.chance_lost, _DIGITS))
        for each in mistakes[:MOST_MOMENTS]
    ]


def _swings(judged: Sequence[Judgement]) -> list[Swing]:
    largest = sorted(judged, key=lambda each: -abs(each.luck))[:MOST_MOMENTS]
    return [
        Swing(each.number, round(each.luck, _DIGITS))
        for each in largest
        if abs(each.luck) >= _LEAST_SWING
    ]
