"""Stored jobs about one player in one tournament. The tournament's owner carries them out."""

from spider_race.store.jobs import Job


class FollowPlayer(Job, frozen=True):
    """Updates the tournament after a verdict on the player, or after their deletion."""

    name = "follow player"

    tournament: str
    player: str


class LeaveTournament(Job, frozen=True):
    """Takes the player out as if they had left, so they may join again."""

    name = "leave tournament"

    tournament: str
    player: str
