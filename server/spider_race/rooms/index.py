"""Finds rooms in memory without looking at them all."""

from typing import Generic, TypeVar

from spider_race.race.names import look_of
from spider_race.race.room import Room
from spider_race.rooms.keeper import keeper_of

T = TypeVar("T")

LISTED = "listed", ""
CLOCK_RUNS = "clock runs", ""
NUMBERED_GHOST = "numbered ghost", ""

Tag = tuple[str, str]


def with_player(player: str) -> Tag:
    return "player", player


def with_ghost_called(name: str) -> Tag:
    return "ghost", look_of(name)


def kept_by(keeper_id: str) -> Tag:
    return "keeper", keeper_id


def players_in(room: Room) -> set[str]:
    """Returns every player whose name or result the room may show."""
    recorded = (ghost.source for ghost in room.race.ghosts if ghost.source)
    return {*room.seating.seats, *room.race.entrants, *room.series.players, *recorded}


def tags_of(room: Room) -> tuple[Tag, ...]:
    race = room.race
    tags = list(map(with_player, players_in(room)))
    for name in race.ghost_names.values():
        tags.append(NUMBERED_GHOST if name.namesake else with_ghost_called(name.name))
    if race.options.listed:
        tags.append(LISTED)
    if race.clock.is_running:
        tags.append(CLOCK_RUNS)
    if keeper_id := keeper_of(room.id):
        tags.append(kept_by(keeper_id))
    return tuple(tags)


class Index(Generic[T]):
    def __init__(self) -> None:
        self._tags: dict[T, tuple[Tag, ...]] = {}
        self._tagged: dict[Tag, dict[T, None]] = {}  # as ordered sets

    def __contains__(self, tag: Tag) -> bool:
        return tag in self._tagged

    def find(self, tag: Tag) -> list[T]:
        return list(self._tagged.get(tag, ()))

    def put(self, item: T, tags: tuple[Tag, ...]) -> None:
        """Replaces the item's tags. An item with no tags is removed."""
        for tag in set(self._tags.pop(item, ())).difference(tags):
            del self._tagged[tag][item]
            if not self._tagged[tag]:
                del self._tagged[tag]
        for tag in tags:
            self._tagged.setdefault(tag, {})[item] = None
        if tags:
            self._tags[item] = tags
