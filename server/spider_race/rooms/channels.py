"""What a socket can be connected to: a room, or something that a feature adds."""

from collections.abc import Awaitable, Callable

from spider_race.refusal import Refusal, RefusedError
from spider_race.rooms.connection import Connection, RoomHandle
from spider_race.rooms.peers import OwnedElsewhereError, Peers
from spider_race.rooms.rooms import Rooms

ROOMS = "rooms"

Enter = Callable[[str, Connection], Awaitable[RoomHandle]]


class Channels:
    """Between nodes a channel goes by "collection/id", and a room by its id alone."""

    def __init__(self, rooms: Rooms, peers: Peers) -> None:
        self._peers = peers
        self._entrances: dict[str, Enter] = {ROOMS: rooms.enter}

    def add(self, collection: str, enter: Enter) -> None:
        """`enter` raises `OwnedElsewhereError` for what another node has."""
        self._entrances[collection] = enter

    async def enter(self, address: str, connection: Connection) -> RoomHandle:
        collection, _, channel_id = address.rpartition("/")
        if enter := self._entrances.get(collection or ROOMS):
            return await enter(channel_id, connection)
        raise RefusedError(Refusal.UNAVAILABLE)

    async def enter_anywhere(
        self, collection: str, channel_id: str, connection: Connection
    ) -> RoomHandle:
        address = channel_id if collection == ROOMS else f"{collection}/{channel_id}"
        try:
            return await self.enter(address, connection)
        except OwnedElsewhereError as elsewhere:
            return self._peers.relay(elsewhere.owner, address, connection)
