"""The other nodes, as this one sees them. `Alone` has none; `cluster/` implements a cluster's."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from spider_race.rooms.connection import Connection, RoomHandle
from spider_race.runtime.outages import OutageError
from spider_race.store.database import Database
from spider_race.store.generations import add_generation, generations_besides, recover_generation
from spider_race.store.journal import Journal

# The node that owns this id, as it would a room, does what only one may, such as matchmaking.
COORDINATOR = "desk"


class OwnedElsewhereError(Exception):
    """Another node owns the room, tournament or job that was asked for."""

    def __init__(self, owner: str) -> None:
        self.owner = owner


class CutOffError(OutageError):
    """NATS or another node doesn't answer."""


class NodeGoneError(CutOffError):
    """Nobody listens where that node was, so the call has not run."""


class Services(NamedTuple):
    """The functions that this node runs when another node calls it, or has gone."""

    enter: Callable[[str, Connection], Awaitable[RoomHandle]]
    answer: Callable[[bytes], Awaitable[bytes]]
    resume_races: Callable[[], Awaitable[None]]


class Peers(Protocol):
    clock_doubt_ms: int  # how far another node's date may be behind ours

    async def join(self, services: Services) -> None:
        """Stores the new generation, and recovers what ended ones have left in the journal."""

    async def stay_in_cluster(self) -> None:
        """Runs until an error, which ends the generation."""

    async def leave(self) -> None: ...

    def own_new(self, thing: str) -> None: ...

    async def claim(self, thing: str) -> None:
        """Makes this node the thing's owner, or raises `OwnedElsewhereError`."""

    async def claim_free(self, things: Sequence[str]) -> Sequence[str]:
        """Claims the things that no other node owns, and returns all that this node now owns."""

    async def share_of(self, things: Sequence[str]) -> Sequence[str]:
        """Returns the things that fall to this node when all nodes share them out."""

    def release(self, thing: str) -> None: ...

    async def address_of(self, owner: str) -> str | None:
        """Returns where the proxy reaches that node, if the operator has said."""

    def relay(self, owner: str, room_id: str, connection: Connection) -> RoomHandle: ...

    async def ask(self, owner: str, call: bytes) -> bytes: ...

    async def ask_others(self, call: bytes) -> list[bytes]:
        """Calls every other node, and returns the answers that arrive."""


@dataclass
class Alone:
    """A server without a cluster. It holds the database's lock, so it owns everything."""

    clock_doubt_ms = 0

    database: Database
    journal: Journal

    async def join(self, services: Services) -> None:
        self.journal.write(add_generation(self.journal.generation))
        for generation in await generations_besides(self.database, self.journal.generation):
            self.journal.write(*await recover_generation(self.database, generation))
        await self.journal.settled()

    async def stay_in_cluster(self) -> None:
        await asyncio.Event().wait()

    async def leave(self) -> None:
        pass

    def own_new(self, thing: str) -> None:
        pass

    async def claim(self, thing: str) -> None:
        pass

    async def claim_free(self, things: Sequence[str]) -> Sequence[str]:
        return things

    async def share_of(self, things: Sequence[str]) -> Sequence[str]:
        return things

    def release(self, thing: str) -> None:
        pass

    async def address_of(self, owner: str) -> str | None:
        return None

    def relay(self, owner: str, room_id: str, connection: Connection) -> RoomHandle:
        raise CutOffError("there is no other node")

    async def ask(self, owner: str, call: bytes) -> bytes:
        raise CutOffError("there is no other node")

    async def ask_others(self, call: bytes) -> list[bytes]:
        return []
