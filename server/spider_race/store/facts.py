"""Tells the features that listen what has happened, such as that a race has finished.

A listener returns the writes that belong with the fact, and they are committed with it or not at
all. A listener doesn't await. For slow work it returns the write that adds a job.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from typing import Any, NamedTuple, TypeVar

from spider_race.race.race import Race
from spider_race.store.database import Write

F = TypeVar("F")


class RaceFinished(NamedTuple):
    race: Race


class LobbyRemoved(NamedTuple):
    """A room was deleted, since it was abandoned before its first race began."""

    room_id: str
    race_id: str


class GamesChanged(NamedTuple):
    """Where these players are seated or entered may have changed. Listeners write nothing."""

    player_ids: Collection[str]


class PlayerDeleted(NamedTuple):
    player_id: str


class NameMarked(NamedTuple):
    """A host has hidden or shown that player's name, or removed them."""

    player_id: str


class ResultChanged(NamedTuple):
    """A result was held, released or struck. Without a race, the player was banned or let back.

    The verdict is written first. Listeners count anew from what is stored, so that it doesn't
    matter how often, or in which order, they are told.
    """

    player_id: str
    race_id: str | None = None


class Facts:
    def __init__(self) -> None:
        self._listeners: defaultdict[type, list[Callable[[Any], Iterable[Write]]]] = defaultdict(
            list
        )

    def subscribe(self, kind: type[F], listener: Callable[[F], Iterable[Write]]) -> None:
        self._listeners[kind].append(listener)

    def publish(self, fact: object) -> list[Write]:
        """Returns the listeners' writes, which the caller must commit with its own."""
        return [write for listener in self._listeners[type(fact)] for write in listener(fact)]
