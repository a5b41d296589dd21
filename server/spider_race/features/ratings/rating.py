"""Ratings, by the Plackett-Luce model of the openskill library."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from openskill.models import PlackettLuce

ESTABLISHED_AFTER = 10  # rated races
FEWEST_CARDS_TURNED = 5  # a player who turned fewer has not really played
_REPEATED_WIN_SHARE = 0.5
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


class Change(NamedTuple):
    gain: float  # in mu
    narrowing: float  # of sigma, as a factor
    is_earned: bool  # it counts towards the ladder


def changes_of(
    ratings: Mapping[str, Rating],
    places: Mapping[str, int],
    hardly_played: Collection[str],
    wins_before: int,
) -> dict[str, Change]:
    """Rates a race of two. `wins_before` counts the winner's wins over this rival that day."""
    teams = [[_MODEL.rating(ratings[player].mu, ratings[player].sigma)] for player in places]
    after = _MODEL.rate(teams, ranks=[float(place) for place in places.values()])
    share, changes = _REPEATED_WIN_SHARE**wins_before, {}
    for player, (new,) in zip(places, after, strict=True):
        old = ratings[player]
        gain, narrowing = share * (new.mu - old.mu), (new.sigma / old.sigma) ** share
        if any(other != player for other in hardly_played):
            gain, narrowing = min(0, gain), 1
        changes[player] = Change(gain, narrowing, is_earned=not hardly_played)
    return changes
