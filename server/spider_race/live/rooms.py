"""The rooms in memory. A race under way stays; any other room comes and goes with its use."""

from collections.abc import Collection

from spider_race.clock import Clock, Timer
from spider_race.live.chance import new_id, new_invite
from spider_race.live.connection import Close
from spider_race.live.dealer import Dealer
from spider_race.live.live_room import LiveRoom
from spider_race.live.single_flight import SingleFlight
from spider_race.race.deal import Deal
from spider_race.race.invites import invite_in
from spider_race.race.options import Options
from spider_race.race.race import Race
from spider_race.race.room import Room, race_id_of
from spider_race.race.seating import Seating
from spider_race.refusal import Refusal, RefusedError
from spider_race.store import rooms as stored
from spider_race.store.database import Database
from spider_race.store.journal import Journal
from spider_race.store.players import Player
from spider_race.store.runs import HEARTBEAT_MS

UNLOAD_AFTER_MS = 60_000
MOST_LISTED = 30
MOST_ROOMS = 50_000  # in memory
_LOADED_AT_ONCE = 200


class Rooms:
    def __init__(self, database: Database, journal: Journal, dealer: Dealer, clock: Clock) -> None:
        self._database = database
        self._journal = journal
        self._dealer = dealer
        self._clock = clock
        self._loaded: dict[str, LiveRoom] = {}
        self._loading: SingleFlight[LiveRoom] = SingleFlight()
        self._heartbeat: Timer | None = None

    @property
    def loaded(self) -> Collection[LiveRoom]:
        return self._loaded.values()

    def has(self, room_id: str) -> bool:
        return room_id in self._loaded

    async def resume(self) -> None:
        """Take up the races that were under way, so that they end on time with nobody there."""
        room_ids = await stored.stranded_rooms(self._database)
        rooms = []
        for first in range(0, len(room_ids), _LOADED_AT_ONCE):
            some = room_ids[first : first + _LOADED_AT_ONCE]
            rooms += await stored.load_rooms(self._database, some, self._clock.now())
        for room in rooms:  # only now, so that the loading is off every clock
            self._admit(room).resume()
        self._beat()

    def close(self, code: Close) -> None:
        if self._heartbeat:
            self._heartbeat.cancel()
        for live in self._loaded.values():
            live.close(code)
        self._loaded.clear()

    def create(self, player: Player, options: Options, deal: Deal) -> LiveRoom:
        """A lobby with that player seated. The caller arranges the rest, and publishes it."""
        self._require_space()
        room_id = new_id()
        room = Room(room_id, new_invite(), Seating(), Race(race_id_of(room_id, 1), options, deal))
        room.join(player.id, player.name, self._clock.now())
        return self._admit(room)

    async def get(self, room_id: str) -> LiveRoom:
        if live := self._loaded.get(room_id):
            live.last_used = self._clock.now()
            return live
        return await self._loading.run(room_id, lambda: self._load(room_id))

    async def by_invite(self, typed: str) -> LiveRoom:
        invite = invite_in(typed)
        if room_id := await stored.room_id_by_invite(self._database, invite):
            live = await self.get(room_id)
            is_current = live.room.invite == invite  # it may have been renewed meanwhile
            if is_current and live.room.options.is_hosted:
                return live
        raise RefusedError(Refusal.NO_SUCH_INVITE)

    async def listed(self, room_id: str) -> LiveRoom:
        live = await self.get(room_id)
        if not live.room.options.listed:
            raise RefusedError(
                Refusal.NO_SUCH_INVITE, "That room isn't listed: it takes an invite."
            )
        return live

    def listings(self) -> list[LiveRoom]:
        """The listed rooms in which somebody is at their seat, the fullest first."""
        rooms = [r for r in self._loaded.values() if r.room.options.listed and r.audience.seated]
        return sorted(rooms, key=lambda live: -len(live.audience.connections))[:MOST_LISTED]

    async def _load(self, room_id: str) -> LiveRoom:
        self._require_space()
        await self._journal.settled()
        rooms = await stored.load_rooms(self._database, [room_id], self._clock.now())
        await self._journal.settled()  # raises if the run has ended meanwhile
        if not rooms:
            raise RefusedError(Refusal.NO_SUCH_ROOM)
        return self._admit(rooms[0])

    def _require_space(self) -> None:
        if len(self._loaded) >= MOST_ROOMS:
            raise RefusedError(Refusal.CROWDED)

    def _admit(self, room: Room) -> LiveRoom:
        self._loaded[room.id] = LiveRoom(room, self._journal, self._dealer, self._clock)
        return self._loaded[room.id]

    def _beat(self) -> None:
        now = self._clock.now()
        any_clock_runs = False
        for live in list(self._loaded.values()):
            if live.room.race.clock.is_running:
                any_clock_runs = True
            elif not live.audience.connections and now - live.last_used >= UNLOAD_AFTER_MS:
                self._loaded.pop(live.room.id).close(Close.TRY_AGAIN)
        if any_clock_runs:
            self._journal.write()
        self._heartbeat = self._clock.call_at(now + HEARTBEAT_MS, self._beat)
