"""What needs a room in memory, or the coordinator, and so may have to be done by another node."""

from msgspec import Struct

from spider_race.cluster.rpc import Sender, rpc
from spider_race.features.accounts.transfers import Transfers
from spider_race.features.daily.service import Daily
from spider_race.features.matchmaking.service import Match, Matching
from spider_race.protocol.messages import RoomView
from spider_race.protocol.records import RaceSummary, summary_view
from spider_race.protocol.standings import Json, Standing, standings_of
from spider_race.protocol.views import listing_view, room_view
from spider_race.race.invites import invite_in
from spider_race.race.room import Room
from spider_race.refusal import Refusal, RefusedError
from spider_race.rooms.peers import COORDINATOR, Peers
from spider_race.rooms.rooms import Rooms
from spider_race.store.database import Database
from spider_race.store.journal import Journal
from spider_race.store.players import Player
from spider_race.store.rooms import room_id_by_invite

MOST_LISTED = 30


class ShownRoom(Struct):
    room: RoomView
    standings: list[Standing]


class Errands(Sender):
    def __init__(
        self,
        database: Database,
        journal: Journal,
        peers: Peers,
        rooms: Rooms,
        matching: Matching,
        daily: Daily,
        transfers: Transfers,
    ) -> None:
        super().__init__(journal, peers)
        self._database = database
        self._rooms = rooms
        self._matching = matching
        self._daily = daily
        self._transfers = transfers

    async def invited_to(self, typed: str) -> tuple[str, str]:
        """The room, and the invite as that room knows it."""
        invite = invite_in(typed)
        if room_id := await room_id_by_invite(self._database, invite):
            return room_id, invite
        raise RefusedError(Refusal.NO_SUCH_INVITE)

    async def listings(self) -> list[Json]:
        """The listed rooms in which somebody is at their seat, the fullest first."""
        listed = [each for some in await self.everywhere(self._listed_here) for each in some]
        return [view for _, view in sorted(listed, key=lambda each: -each[0])[:MOST_LISTED]]

    async def rename(self, player: Player) -> None:
        await self.everywhere(self._rename_here, player)

    @rpc
    async def show_room(self, room_id: str, invite: str | None) -> ShownRoom:
        room = (await self._rooms.get(room_id)).room
        if invite is not None:
            _require_invite(room, invite)
        return ShownRoom(room_view(room), standings_of(room))

    @rpc
    async def show_race(self, room_id: str, race_id: str) -> RaceSummary | None:
        """None once the room has gone on to another."""
        race = (await self._rooms.get(room_id)).room.race
        return summary_view(race) if race.id == race_id else None

    @rpc
    async def join(self, room_id: str, invite: str | None, player: Player) -> str:
        live = await self._rooms.get(room_id)
        if invite is not None:
            _require_invite(live.room, invite)
        elif not live.room.options.listed:
            message = "That room isn't listed: it takes an invite."
            raise RefusedError(Refusal.NO_SUCH_INVITE, message)
        live.join(player)
        return room_id

    @rpc
    async def expel(self, room_id: str, player_id: str) -> None:
        (await self._rooms.get(room_id)).expel(player_id)

    @rpc
    async def match(self, player: Player, suits: int) -> Match:
        await self.peers.claim(COORDINATOR)
        return await self._matching.room_for(player, suits)

    @rpc
    async def attempt_daily(self, player: Player, day: str, suits: int) -> str:
        await self.peers.claim(COORDINATOR)
        return await self._daily.room_for(player, day, suits)

    @rpc
    async def offer_transfer(self, player_id: str) -> str:
        await self.peers.claim(COORDINATOR)
        return self._transfers.offer(player_id)

    @rpc
    async def redeem_transfer(self, typed: str) -> str:
        await self.peers.claim(COORDINATOR)
        return self._transfers.redeem(typed)

    @rpc
    async def _listed_here(self) -> list[tuple[int, Json]]:
        listed = [r for r in self._rooms.loaded if r.room.options.listed and r.audience.seated]
        listed.sort(key=lambda live: -len(live.audience.connections))
        return [(len(r.audience.connections), listing_view(r.room)) for r in listed[:MOST_LISTED]]

    @rpc
    async def _rename_here(self, player: Player) -> None:
        for live in self._rooms.loaded:
            live.rename(player)


def _require_invite(room: Room, invite: str) -> None:
    is_current = room.invite == invite  # it may have been renewed meanwhile
    if not (is_current and room.options.is_hosted):
        raise RefusedError(Refusal.NO_SUCH_INVITE)
