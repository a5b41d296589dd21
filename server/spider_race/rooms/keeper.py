"""Rooms that something else runs, as a tournament does its heats.

Such a room has no owner of its own. It is always on its keeper's node, and its id begins with
its keeper's, so that any node can tell without a query.
"""

from typing import Protocol

from spider_race.rooms.live import Live


def kept_room_id(keeper_id: str, name: str) -> str:
    return f"{keeper_id}-{name}"


def keeper_of(room_id: str) -> str | None:
    keeper_id, dash, _ = room_id.partition("-")
    return keeper_id if dash else None


class Keepers(Protocol):
    async def find(self, keeper_id: str, /) -> Live | None:
        """Loads the keeper on this node, or raises `OwnedElsewhereError`."""

    def lets_oversee(self, room_id: str, player: str) -> bool:
        """Whether the player may see the room's boards from now on. It is asked as they connect."""
