"""This node's lease, what it owns under it, and the recovery of nodes that have lost theirs."""

import asyncio
import time
from collections.abc import Mapping, Sequence
from hashlib import sha256

from spider_race.rooms.peers import CutOffError, OwnedElsewhereError
from spider_race.runtime.batcher import Batcher
from spider_race.runtime.single_flight import SingleFlight
from spider_race.runtime.slices import in_slices
from spider_race.store import leases as stored
from spider_race.store.database import Database, StoreError
from spider_race.store.fence import SESSION_TRUSTED_S
from spider_race.store.generations import recover_generation
from spider_race.store.journal import Journal
from spider_race.store.leases import LEASE_S, Lease

_CLAIMED_AT_ONCE = 200


class Ownership:
    def __init__(self, database: Database, journal: Journal) -> None:
        self._database = database
        self._journal = journal
        self._generation = journal.generation
        self._held: set[str] = set()
        self._recovering: SingleFlight[None] = SingleFlight()
        # Claims are batched, because all the players of a lost node reconnect at once.
        self._claims = Batcher(self._claim_or_take_over, _CLAIMED_AT_ONCE)

    async def take_lease(self, address: str | None) -> None:
        asked_at = time.monotonic()
        self._journal.write(*stored.insert_lease(self._generation, address))
        await self._journal.settled()
        self._journal.fence.hold_lease(asked_at + LEASE_S)

    async def renew_lease(self) -> None:
        """Counts the lease from before the request, so it ends here before the database's."""
        asked_at, ends = time.monotonic(), self._journal.fence.lease_ends
        self._journal.write(*stored.extend_lease(self._generation))
        try:
            async with asyncio.timeout(ends and ends - asked_at):
                await self._journal.settled()
        except TimeoutError:
            raise StoreError("this node's lease has run out") from None
        self._journal.fence.hold_lease(asked_at + LEASE_S)

    def surrender_lease(self) -> None:
        if self._journal.fence.lease_ends is not None:
            self._journal.write(stored.end_lease(self._generation))

    async def leases_of_others(self) -> dict[str, Lease]:
        return await stored.leases_besides(self._database, self._generation)

    async def others(self) -> list[str]:
        return _those_with(Lease.HELD, await self.leases_of_others())

    async def recover_ended_generations(self) -> None:
        await self._recovering.run(None, self._recover)

    def own_new(self, thing: str) -> None:
        self._held.add(thing)
        self._journal.write(stored.insert_claims([thing], self._generation))

    def release(self, thing: str) -> None:
        self._held.discard(thing)
        self._journal.write(stored.delete_claim(thing, self._generation))

    async def claim(self, thing: str) -> None:
        if thing in self._held:
            return
        owner = await self._claims.get(thing)
        if owner is None:
            raise CutOffError("it is changing hands")
        if owner != self._generation:
            raise OwnedElsewhereError(owner)

    async def claim_free(self, things: Sequence[str]) -> Sequence[str]:
        if self._held.issuperset(things):
            return things
        owners = await self._claim_unowned(things)
        return [thing for thing, owner in owners.items() if owner == self._generation]

    async def share_of(self, things: Sequence[str]) -> list[str]:
        """Returns this node's share, by rendezvous hashing, so nodes agree without messages."""
        others = await self.others() if things else []

        def is_ours(thing: str) -> bool:
            ours = _bid(self._generation, thing)
            return all(ours > _bid(other, thing) for other in others)

        return [thing async for thing in in_slices(things) if is_ours(thing)]

    async def _claim_or_take_over(self, things: Sequence[str]) -> dict[str, str]:
        owners = await self._claim_unowned(things)
        elsewhere = set(owners.values()) - {self._generation}
        if len(owners) < len(set(things)) or (elsewhere and elsewhere - set(await self.others())):
            await self.recover_ended_generations()  # now, so that a handover costs one reconnect
            owners = await self._claim_unowned(things)
        return owners

    async def _claim_unowned(self, things: Sequence[str]) -> dict[str, str]:
        """Claims the things that have no owner, and returns the owner of each thing."""
        await self._journal.settled()  # this node's own release may not be committed yet
        owners = await stored.owners_of(self._database, things)
        if free := [thing for thing in things if thing not in owners]:
            self._journal.write(stored.insert_claims(free, self._generation))
            await self._journal.settled()
            owners |= await stored.owners_of(self._database, free)
        self._held.update(thing for thing, owner in owners.items() if owner == self._generation)
        return owners

    async def _recover(self) -> None:
        leases = await self.leases_of_others()
        silent_from = time.monotonic() + SESSION_TRUSTED_S
        for generation in _those_with(Lease.ABANDONED, leases):
            recovery = await recover_generation(self._database, generation)
            await asyncio.sleep(silent_from - time.monotonic())
            self._journal.write(*recovery)
            await self._journal.settled()
        if expired := _those_with(Lease.EXPIRED, leases):
            for generation in expired:
                await stored.break_off_transaction(self._database, generation)
                self._journal.write(stored.revoke_lease(generation))
            await self._journal.settled()
            leases = await self.leases_of_others()
        for generation in _those_with(Lease.ENDED, leases):
            self._journal.write(*await recover_generation(self._database, generation))
            await self._journal.settled()


def _those_with(wanted: Lease, leases: Mapping[str, Lease]) -> list[str]:
    return [generation for generation, lease in leases.items() if lease is wanted]


def _bid(generation: str, thing: str) -> bytes:
    return sha256(f"{generation} {thing}".encode()).digest()
