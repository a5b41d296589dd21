"""Remembers names in large places, where a namesake's number takes long to count."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass

from cachetools import LRUCache

from spider_race.race.names import Name
from spider_race.rooms.player_changes import PlayerChanges
from spider_race.store.names import Names

_MOST_KEPT = 10_000


@dataclass
class KnownNames:
    """Any change to a player or to the refused words makes it look all names up again."""

    names: Names
    changes: PlayerChanges

    def __post_init__(self) -> None:
        self._known: LRUCache[Hashable, Name] = LRUCache(_MOST_KEPT)

    async def in_place(
        self, place: str, players: Iterable[str], version: int | None = None
    ) -> dict[str, Name]:
        """`version` must rise whenever somebody joins or leaves the place.

        Without one, only numbered names are kept, since no later joiner changes those.
        """
        state = place, version, self.changes.count, self.names.words.version
        known = {player: self._known.get((state, player)) for player in players}
        found = await self.names.in_place(place, (each for each in known if not known[each]))
        for player, name in found.items():
            if version is not None or name.namesake:
                self._known[state, player] = name
        return {player: name for player, name in known.items() if name} | found
