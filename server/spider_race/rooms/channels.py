"""Connects a socket to its channel: a room, or something that a feature adds."""

from typing import Protocol

from spider_race.race.names import Player
from spider_race.refusal import Refusal, RefusedError
from spider_race.rooms.connection import Close, Connection, RoomHandle
from spider_race.rooms.peers import OwnedElsewhereError, Peers
from spider_race.rooms.player_changes import PlayerChanges
from spider_race.rooms.rooms import Rooms

ROOMS = "rooms"
OWN = "me"  # the channel of whoever connects, which has no id


class Collection(Protocol):
    """All channels of one kind. Most are a `Registry`."""

    async def find(self, channel_id: str, /) -> object: ...

    async def enter(self, channel_id: str, connection: Connection, /) -> RoomHandle: ...

    async def refresh(self, player: Player) -> None: ...

    async def show_all_anew(self) -> None: ...

    def close(self, code: Close) -> None: ...


class Channels:
    """Between nodes a channel's address is "collection/id", and a room's is its id alone."""

    def __init__(self, rooms: Rooms, peers: Peers, changes: PlayerChanges) -> None:
        self._peers = peers
        self._changes = changes
        self._registries: dict[str, Collection] = {ROOMS: rooms}

    def add(self, collection: str, registry: Collection) -> None:
        self._registries[collection] = registry

    async def refresh(self, player: Player) -> None:
        self._changes.note(player)
        for registry in self._registries.values():
            await registry.refresh(player)

    async def show_all_anew(self) -> None:
        for registry in self._registries.values():
            await registry.show_all_anew()

    def close(self, code: Close) -> None:
        for registry in self._registries.values():
            registry.close(code)

    async def address_elsewhere(self, collection: str, channel_id: str) -> str | None:
        """Returns the address of the other node that owns the channel. Claims an unowned one."""
        try:
            await self._registries[collection].find(channel_id)
        except OwnedElsewhereError as elsewhere:
            return await self._peers.address_of(elsewhere.owner)
        return None

    async def enter(self, address: str, connection: Connection) -> RoomHandle:
        collection, _, channel_id = address.rpartition("/")
        if registry := self._registries.get(collection or ROOMS):
            return await registry.enter(channel_id, connection)
        raise RefusedError(Refusal.UNAVAILABLE)

    async def enter_anywhere(
        self, collection: str, channel_id: str, connection: Connection
    ) -> RoomHandle:
        address = channel_id if collection == ROOMS else f"{collection}/{channel_id}"
        try:
            return await self.enter(address, connection)
        except OwnedElsewhereError as elsewhere:
            return self._peers.relay(elsewhere.owner, address, connection)
