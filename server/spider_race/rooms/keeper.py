"""Rooms that something else runs, as a tournament does its heats.

Such a room has no owner of its own. It is always on its keeper's node, and its id begins with
its keeper's, so that any node can tell without a query.
"""

from typing import Protocol

from spider_race.rooms.connection import Close
from spider_race.store.players import Player


def kept_room_id(keeper_id: str, name: str) -> str:
    return f"{keeper_id}-{name}"


def keeper_of(room_id: str) -> str | None:
    keeper_id, dash, _ = room_id.partition("-")
    return keeper_id if dash else None


class Keepers(Protocol):
    async def claim(self, keeper_id: str) -> bool:
        """Own it, and say whether there is such a keeper; or raise `OwnedElsewhereError`."""

    def lets_oversee(self, room_id: str, player: str) -> bool:
        """Asked as that player connects. From a yes on, they see the room's boards."""

    def rename(self, player: Player) -> None: ...

    def close(self, code: Close) -> None:
        """The generation ends."""
