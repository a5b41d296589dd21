"""Sweeps once an hour, on one node."""

from contextlib import suppress

from spider_race.cluster.jobs import Jobs
from spider_race.features.cleanup import queries
from spider_race.refusal import RefusedError
from spider_race.rooms.peers import OwnedElsewhereError
from spider_race.rooms.rooms import Rooms
from spider_race.runtime.clock import DAY_MS, Clock
from spider_race.store.database import ConstraintError, Database
from spider_race.store.facts import Facts, LobbyRemoved
from spider_race.store.transactions import Transactions

LOBBY_LIFE_MS = 7 * DAY_MS
GUEST_LIFE_MS = 30 * DAY_MS
SWEEP_EVERY_MS = 3_600_000


class Cleanup:
    def __init__(
        self,
        database: Database,
        transactions: Transactions,
        facts: Facts,
        rooms: Rooms,
        clock: Clock,
        jobs: Jobs,
    ) -> None:
        self._database = database
        self._transactions = transactions
        self._facts = facts
        self._rooms = rooms
        self._clock = clock
        jobs.every(SWEEP_EVERY_MS, "cleanup", self._sweep, at_start=False)

    async def _sweep(self) -> None:
        wall = self._clock.wall()
        async for row in queries.abandoned_lobbies(self._database, wall - LOBBY_LIFE_MS):
            await self._remove_unless_in_use(row["room"], row["id"])
        async for row in queries.unused_guests(self._database, wall - GUEST_LIFE_MS):
            with suppress(ConstraintError):  # some feature still refers to this guest
                await self._transactions.commit(queries.removed_guest(row))

    async def _remove_unless_in_use(self, room_id: str, race_id: str) -> None:
        """The room is loaded first, so that no other node can have it meanwhile."""
        if self._rooms.peek(room_id):
            return
        with suppress(OwnedElsewhereError, RefusedError):
            live = await self._rooms.get(room_id)
            if not live.audience.connections:
                live.write(*self._facts.publish(LobbyRemoved(race_id)))
                live.write(*queries.removed_lobby(room_id, race_id))
                self._rooms.unload(live)
