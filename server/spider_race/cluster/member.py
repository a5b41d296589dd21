"""The `Peers` of a node in a cluster."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial

from nats.aio.msg import Msg

from spider_race.cluster.bus import Bus, subject_of
from spider_race.cluster.ownership import Ownership
from spider_race.cluster.relay import Relay
from spider_race.rooms.connection import Connection, RoomHandle
from spider_race.rooms.peers import CutOffError, Services
from spider_race.runtime.settings import Settings
from spider_race.runtime.tasks import Tasks
from spider_race.store.database import Database
from spider_race.store.journal import Journal
from spider_race.store.leases import Lease, address_of

_TOPIC = "rpc"
_RENEW_EVERY_S = 0.5
_LOOK_EVERY_S = 0.25
_CALL_TIMEOUT_S = 8
_ROUND_OF_ALL_S = 1
_LAST_SEND_S = 0.3


class Member:
    clock_doubt_ms = 60_000

    def __init__(
        self, settings: Settings, database: Database, journal: Journal, tasks: Tasks
    ) -> None:
        self._generation = journal.generation
        self._bus = Bus(settings.nats or "", journal.generation)
        self._address = settings.node_address
        self._database = database
        self._tasks = tasks
        self._relay = Relay(journal.generation, self._bus, self._tasks)
        self._ownership = Ownership(database, journal)
        self._has_left = False

    async def join(self, services: Services) -> None:
        self._services = services
        await self._bus.connect()
        await self._relay.listen(services.enter)
        await self._bus.listen(subject_of(self._generation, _TOPIC), self._hear_call)
        await self._bus.round_trip()
        await self._ownership.take_lease(self._address)
        await self._ownership.recover_ended_generations()

    async def stay_in_cluster(self) -> None:
        duties = (
            self._repeat(self._renew, _RENEW_EVERY_S),
            self._tasks.restarting(
                "takeover", partial(self._repeat, self._take_over, _LOOK_EVERY_S)
            ),
            self._relay.keep_sending(),
            self._relay.keep_sending_heartbeats(),
        )
        try:
            async with asyncio.TaskGroup() as group:
                for duty in duties:
                    group.create_task(duty)
        except ExceptionGroup as failures:
            raise failures.exceptions[0] from None

    async def leave(self) -> None:
        self._has_left = True
        self._ownership.surrender_lease()
        self._relay.break_links(self._relay.peers)
        with suppress(CutOffError, TimeoutError):
            async with asyncio.timeout(_LAST_SEND_S):
                await self._relay.send()
        await self._bus.close()

    def own_new(self, thing: str) -> None:
        self._ownership.own_new(thing)

    async def claim(self, thing: str) -> None:
        await self._ownership.claim(thing)

    async def claim_free(self, things: Sequence[str]) -> Sequence[str]:
        return await self._ownership.claim_free(things)

    async def share_of(self, things: Sequence[str]) -> Sequence[str]:
        return await self._ownership.share_of(things)

    def release(self, thing: str) -> None:
        self._ownership.release(thing)

    async def address_of(self, owner: str) -> str | None:
        return await address_of(self._database, owner)

    def relay(self, owner: str, room_id: str, connection: Connection) -> RoomHandle:
        if self._has_left:
            raise CutOffError("this node has left")
        return self._relay.connect(owner, room_id, connection)

    async def ask(self, owner: str, call: bytes) -> bytes:
        return await self._bus.request(subject_of(owner, _TOPIC), call, _CALL_TIMEOUT_S)

    async def ask_others(self, call: bytes) -> list[bytes]:
        subjects = [subject_of(generation, _TOPIC) for generation in await self._ownership.others()]
        asked = (self._bus.request(subject, call, _ROUND_OF_ALL_S) for subject in subjects)
        replies = await asyncio.gather(*asked, return_exceptions=True)
        return [reply for reply in replies if isinstance(reply, bytes)]

    async def _repeat(self, duty: Callable[[], Awaitable[None]], every_s: float) -> None:
        while not self._has_left:
            await duty()
            await asyncio.sleep(every_s)

    async def _renew(self) -> None:
        await self._bus.round_trip()  # a node that the others can't reach must own nothing
        await self._ownership.renew_lease()

    async def _take_over(self) -> None:
        """Take up the races of nodes that have gone."""
        # Read before the leases, or a peer that joins in between would look gone.
        linked = self._relay.peers
        leases = await self._ownership.leases_of_others()
        self._relay.break_links({peer for peer in linked if leases.get(peer) is not Lease.HELD})
        if any(lease is not Lease.HELD for lease in leases.values()):
            await self._ownership.recover_ended_generations()
        await self._services.resume_races()

    async def _hear_call(self, message: Msg) -> None:
        async def run_it() -> None:
            reply = await self._services.answer(message.data)
            with suppress(CutOffError):
                await self._bus.publish(message.reply, reply)

        self._tasks.start("rpc", run_it())  # as a task, or calls would wait for each other
