"""Deletes abandoned lobbies and unused guests once an hour, on one node."""

from contextlib import suppress
from dataclasses import dataclass

from spider_race.cluster.jobs import Jobs
from spider_race.features.cleanup import queries
from spider_race.refusal import RefusedError
from spider_race.rooms.peers import OwnedElsewhereError
from spider_race.rooms.rooms import Rooms
from spider_race.runtime.clock import DAY_MS, Clock
from spider_race.store.database import ConstraintError, Database
from spider_race.store.facts import Facts, LobbyRemoved
from spider_race.store.players import delete_unused_player
from spider_race.store.rooms import delete_lobby
from spider_race.store.tokens import revoke_tokens
from spider_race.store.transactions import Transactions

LOBBY_LIFE_MS = 7 * DAY_MS
GUEST_LIFE_MS = 30 * DAY_MS
SWEEP_EVERY_MS = 3_600_000


@dataclass
class Cleanup:
    database: Database
    transactions: Transactions
    facts: Facts
    rooms: Rooms
    clock: Clock
    jobs: Jobs

    def __post_init__(self) -> None:
        self.jobs.every(SWEEP_EVERY_MS, "cleanup", self._sweep, at_start=False)

    async def _sweep(self) -> None:
        wall = self.clock.wall()
        async for row in queries.abandoned_lobbies(self.database, wall - LOBBY_LIFE_MS):
            await self._delete_lobby_if_unused(row["room"], row["id"])
        async for row in queries.unused_guests(self.database, wall - GUEST_LIFE_MS):
            # Delete the tokens first and the guest a sweep later, when no request of theirs runs.
            remove = revoke_tokens if row["tokens"] else delete_unused_player
            with suppress(ConstraintError):  # some feature still refers to this guest
                await self.transactions.commit(remove(row["id"]))

    async def _delete_lobby_if_unused(self, room_id: str, race_id: str) -> None:
        """Loads the room before deleting it, so that no other node can load it meanwhile."""
        if self.rooms.peek(room_id):
            return
        with suppress(OwnedElsewhereError, RefusedError):
            live = await self.rooms.get(room_id)
            if not live.audience.connections:
                live.write(*self.facts.publish(LobbyRemoved(room_id, race_id)))
                live.write(*delete_lobby(room_id, race_id))
                self.rooms.unload(live)
