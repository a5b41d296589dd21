"""Ratings, by the Plackett-Luce model of the openskill library."""

from collections.abc import Mapping
from typing import NamedTuple

from openskill.models import PlackettLuce

ESTABLISHED_AFTER = 10  # rated races
_POINTS_PER_MU = 60  # so that a new player has 1500

_MODEL = PlackettLuce()


class Rating(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    races: int = 0

    @property
    def points(self) -> int:
        return round(self.mu * _POINTS_PER_MU)

    @property
    def is_provisional(self) -> bool:
        return self.races < ESTABLISHED_AFTER


def rated(ratings: Mapping[str, Rating], places: Mapping[str, int]) -> dict[str, Rating]:
    teams = [[_MODEL.rating(ratings[player].mu, ratings[player].sigma)] for player in places]
    after = _MODEL.rate(teams, ranks=[float(place) for place in places.values()])
    return {
        player: Rating(new.mu, new.sigma, ratings[player].races + 1)
        for player, (new,) in zip(places, after, strict=True)
    }
