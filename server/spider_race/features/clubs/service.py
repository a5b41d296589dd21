"""Making, joining and running a club. One node makes all such changes, in turn."""

import asyncio
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from spider_race.cluster.rpc import Rpc
from spider_race.features.accounts.names import checked_name
from spider_race.features.clubs import queries
from spider_race.features.clubs.queries import Club
from spider_race.features.clubs.refusals import ClubRefusal
from spider_race.protocol.parsing import Id
from spider_race.race.invites import invite_in
from spider_race.refusal import Refusal, RefusedError
from spider_race.runtime.clock import Clock
from spider_race.runtime.ids import new_code, new_id
from spider_race.store.database import Database
from spider_race.store.exports import Exports
from spider_race.store.facts import Facts, PlayerBanned, PlayerDeleted
from spider_race.store.transactions import Transactions

MOST_MEMBERS = 500
MOST_CLUBS = 10  # of one player
_INVITE_LENGTH = 12  # longer than a room's, since it lasts


class ClubChanges(Struct, forbid_unknown_fields=True):
    """What is left out stays as it is."""

    name: Annotated[str, Meta(max_length=200)] | None = None
    owner: Id | None = None
    renews_invite: bool = False


class Clubs:
    def __init__(
        self,
        database: Database,
        transactions: Transactions,
        rpc: Rpc,
        facts: Facts,
        exports: Exports,
        clock: Clock,
    ) -> None:
        self._database = database
        self._transactions = transactions
        self._clock = clock
        self._turn = asyncio.Lock()
        self.create = rpc.on_coordinator(self._create)
        self.join = rpc.on_coordinator(self._join)
        self.remove = rpc.on_coordinator(self._remove)
        self.change = rpc.on_coordinator(self._change)
        self.delete = rpc.on_coordinator(self._delete)
        exports.add("clubs", queries.MEMBERSHIPS)
        facts.subscribe(
            PlayerDeleted, lambda fact: queries.left(fact.player_id, None, clock.wall())
        )
        facts.subscribe(PlayerBanned, lambda fact: [queries.passed_on(fact.player_id)])

    async def invited_to(self, typed: str) -> Club:
        if club := await queries.club_by_invite(self._database, invite_in(typed)):
            return club
        raise RefusedError(Refusal.NO_SUCH_INVITE, "No club has that invite. It may be an old one.")

    async def _create(self, player: str, name: str) -> Club:
        async with self._turn:
            if len(await queries.clubs_of(self._database, player)) >= MOST_CLUBS:
                raise RefusedError(ClubRefusal.TOO_MANY_CLUBS)
            invite, wall = new_code(_INVITE_LENGTH), self._clock.wall()
            club = Club(new_id(), checked_name(name), invite, player, wall, 0, 0)
            await self._transactions.commit(*queries.new_club(club))
            return club

    async def _join(self, player: str, typed: str) -> str:
        async with self._turn:
            club = await self.invited_to(typed)
            own = [each.id for each in await queries.clubs_of(self._database, player)]
            if club.id in own:
                return club.id
            if len(own) >= MOST_CLUBS:
                raise RefusedError(ClubRefusal.TOO_MANY_CLUBS)
            if len(await queries.members_of(self._database, club.id)) >= MOST_MEMBERS:
                raise RefusedError(ClubRefusal.CLUB_FULL)
            await self._transactions.commit(*queries.joined(club.id, player, self._clock.wall()))
            return club.id

    async def _remove(self, club_id: str, player: str, member: str) -> None:
        """Anybody may remove themselves."""
        async with self._turn:
            if member == player:
                await queries.own_club(self._database, club_id, player)
            else:
                await self._owned(club_id, player)
                await self._require_member(club_id, member)
            await self._transactions.commit(*queries.left(member, club_id, self._clock.wall()))

    async def _change(self, club_id: str, player: str, changes: ClubChanges) -> None:
        async with self._turn:
            club = await self._owned(club_id, player)
            if changes.owner:
                await self._require_member(club_id, changes.owner)
            changed = replace(
                club,
                name=club.name if changes.name is None else checked_name(changes.name),
                owner=changes.owner or club.owner,
                invite=new_code(_INVITE_LENGTH) if changes.renews_invite else club.invite,
            )
            await self._transactions.commit(queries.saved_club(changed))

    async def _delete(self, club_id: str, player: str) -> None:
        async with self._turn:
            await self._owned(club_id, player)
            await self._transactions.commit(*queries.deleted_club(club_id))

    async def _owned(self, club_id: str, player: str) -> Club:
        club = await queries.own_club(self._database, club_id, player)
        if club.owner != player:
            raise RefusedError(ClubRefusal.OWNER_ONLY)
        return club

    async def _require_member(self, club_id: str, player: str) -> None:
        if player not in await queries.members_of(self._database, club_id):
            raise RefusedError(ClubRefusal.NO_SUCH_MEMBER)
