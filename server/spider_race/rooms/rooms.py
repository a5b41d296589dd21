"""The rooms in memory. A race under way stays; any other room comes and goes with its use."""

import logging
from collections.abc import Callable, Sequence

from spider_race.race.room import Room
from spider_race.refusal import Refusal, RefusedError
from spider_race.rooms.bots import HonestBots
from spider_race.rooms.connection import Close, Connection, RoomHandle
from spider_race.rooms.dealer import Dealer
from spider_race.rooms.index import CLOCK_RUNS, Index, Tag, tags_of, with_player
from spider_race.rooms.keeper import Keepers, keeper_of
from spider_race.rooms.live_room import LiveRoom
from spider_race.rooms.opening import Opening, room_for
from spider_race.rooms.peers import Peers
from spider_race.runtime.batcher import Batcher
from spider_race.runtime.clock import Clock
from spider_race.runtime.metrics import Metrics
from spider_race.runtime.outages import OutageError
from spider_race.runtime.single_flight import SingleFlight
from spider_race.runtime.slices import in_slices
from spider_race.runtime.tasks import Tasks
from spider_race.store import rooms as stored
from spider_race.store.database import Database
from spider_race.store.facts import Facts
from spider_race.store.generations import HEARTBEAT_MS
from spider_race.store.journal import Journal
from spider_race.store.players import Player
from spider_race.store.races import RaceLoader

log = logging.getLogger(__name__)

SET_ASIDE_MS = 60_000
UNLOAD_AFTER_MS = 60_000
_LOOK_FOR_IDLE_MS = 1000
MOST_ROOMS = 50_000  # in memory
_LOADED_AT_ONCE = 200


class Rooms:
    def __init__(
        self,
        database: Database,
        journal: Journal,
        peers: Peers,
        dealer: Dealer,
        bots: HonestBots,
        facts: Facts,
        loader: RaceLoader,
        clock: Clock,
        tasks: Tasks,
        metrics: Metrics,
    ) -> None:
        self._database = database
        self._journal = journal
        self._peers = peers
        self._dealer = dealer
        self._bots = bots
        self._facts = facts
        self._loader = loader
        self._clock = clock
        self._loaded: dict[str, LiveRoom] = {}
        self._index: Index[LiveRoom] = Index()
        self._loading: SingleFlight[LiveRoom] = SingleFlight()
        self._reads = Batcher(self._read, _LOADED_AT_ONCE)
        self._set_aside_until: dict[str, int] = {}
        self._metrics = metrics
        self._is_closed = False
        self._keepers: Keepers | None = None
        self._watchers: dict[str, Callable[[LiveRoom], None]] = {}
        tasks.every(HEARTBEAT_MS, "clocks", self._store_clocks)
        tasks.every(_LOOK_FOR_IDLE_MS, "unloading", self._unload_idle)
        metrics.rooms.set_function(lambda: len(self._loaded))

    def share_with(self, keepers: Keepers) -> None:
        self._keepers = keepers

    def find(self, tag: Tag) -> list[LiveRoom]:
        return self._index.find(tag)

    def has_any(self, tag: Tag) -> bool:
        return tag in self._index

    def note_change(self, live: LiveRoom) -> None:
        self._index.put(live, tags_of(live.room))
        self.tell_watcher(live)

    def tell_watcher(self, live: LiveRoom) -> None:
        if watcher := self._watchers.get(live.room.kind.name):
            watcher(live)

    def watch(self, kind: str, watcher: Callable[[LiveRoom], None]) -> None:
        """It is told when a room of that kind is loaded or stored, or a player comes or goes."""
        self._watchers[kind] = watcher

    def has(self, room_id: str) -> bool:
        return room_id in self._loaded

    def peek(self, room_id: str) -> LiveRoom | None:
        """The room, if it is in memory here."""
        return self._loaded.get(room_id)

    async def rename(self, player: Player) -> None:
        if self._keepers:
            self._keepers.rename(player)
        async for live in in_slices(self.find(with_player(player.id))):
            live.rename(player)

    async def resume(self) -> None:
        """Take up the races that were under way, so that they end on time with nobody there."""
        stranded = await stored.stranded_rooms(self._database)
        await self._resume([i for i in stranded if not keeper_of(i)], claims=True)

    async def resume_kept(self, room_ids: Sequence[str]) -> None:
        """For their keeper, once this node owns it."""
        await self._resume(room_ids, claims=False)

    async def _resume(self, wanted: Sequence[str], *, claims: bool) -> None:
        room_ids = [i for i in wanted if not self.has(i) and i not in self._set_aside_until]
        rooms: dict[str, Room] = {}
        for first in range(0, len(room_ids), _LOADED_AT_ONCE):
            some = room_ids[first : first + _LOADED_AT_ONCE]
            if claims:
                some = [i for i in await self._peers.claim_free(some) if i not in self._loading]
            rooms |= await self._read([i for i in some if not self.has(i)])
        # Clocks start only now, so that loading costs nobody time.
        async for room in in_slices(rooms.values()):
            self._take_up(room)

    async def _store_clocks(self) -> None:
        if CLOCK_RUNS in self._index:
            self._journal.write()

    async def _unload_idle(self) -> None:
        async for live in in_slices(list(self._loaded.values())):
            if live.is_unattended and self._clock.now() - live.last_used >= UNLOAD_AFTER_MS:
                self.unload(live)

    def close(self, code: Close) -> None:
        self._is_closed = True
        for live in self._loaded.values():
            live.close(code)
        self._loaded.clear()
        self._index = Index()
        if self._keepers:
            self._keepers.close(code)

    def open(self, opening: Opening) -> LiveRoom:
        self._require_space()
        room = room_for(opening, self._clock.now())
        if not keeper_of(room.id):
            self._peers.own_new(room.id)
        live = self._admit(room)
        live.open(opening.played)
        return live

    def unload(self, live: LiveRoom) -> None:
        if self._loaded.get(live.room.id) is live:
            self._forget(live.room.id)
            live.close(Close.RESTARTING)
            self._release(live.room.id)

    async def get(self, room_id: str) -> LiveRoom:
        """Raises `OwnedElsewhereError` if another node has it."""
        if live := self._loaded.get(room_id):
            live.last_used = self._clock.now()
            return live
        return await self._loading.run(room_id, lambda: self._load(room_id))

    async def enter(self, room_id: str, connection: Connection) -> RoomHandle:
        live, player = await self.get(room_id), connection.player
        keepers = self._keepers if keeper_of(room_id) and not connection.pass_of else None
        if player and keepers and keepers.lets_oversee(room_id, player):
            live.room.overseer = player
        live.connect(connection)
        return live

    async def _load(self, room_id: str) -> LiveRoom:
        self._require_space()
        self._require_not_set_aside(room_id)
        await self._journal.settled()
        await self._claim(room_id)
        if live := self._loaded.get(room_id):  # its keeper has loaded it
            return live
        room = await self._reads.get(room_id)
        await self._journal.settled()  # raises if the generation has ended meanwhile
        self._require_not_set_aside(room_id)
        if not room:
            self._release(room_id)
            raise RefusedError(Refusal.NO_SUCH_ROOM)
        self._set_aside_until.pop(room_id, None)
        live = self._take_up(room)
        self._require_not_set_aside(room_id)
        return live

    async def _claim(self, room_id: str) -> None:
        keeper_id = keeper_of(room_id)
        if keeper_id is None:
            await self._peers.claim(room_id)
        elif not (self._keepers and await self._keepers.claim(keeper_id)):
            raise RefusedError(Refusal.NO_SUCH_ROOM)

    def _release(self, room_id: str) -> None:
        if not keeper_of(room_id):
            self._peers.release(room_id)

    async def _read(self, room_ids: Sequence[str]) -> dict[str, Room]:
        """Those that can't be read are set aside."""
        try:
            now = self._clock.now()
            rooms = await stored.load_rooms(self._database, self._loader, room_ids, now)
        except OutageError:
            raise
        except Exception as error:
            if len(room_ids) == 1:
                self.set_aside(room_ids[0], error)
                return {}
            rooms = [room for each in room_ids for room in (await self._read([each])).values()]
        return {room.id: room for room in rooms}

    def set_aside(self, room_id: str, error: Exception) -> None:
        """This node keeps owning it, and loads it again when it is next asked for after a pause."""
        log.error("Room %s is set aside.", room_id, exc_info=error)
        self._metrics.faults.labels("room").inc()
        self._set_aside_until[room_id] = self._clock.now() + SET_ASIDE_MS
        self._forget(room_id)

    def _require_not_set_aside(self, room_id: str) -> None:
        if self._clock.now() < self._set_aside_until.get(room_id, 0):
            raise RefusedError(Refusal.FAULT)

    def _forget(self, room_id: str) -> None:
        if live := self._loaded.pop(room_id, None):
            self._index.put(live, ())

    def _take_up(self, room: Room) -> LiveRoom:
        if self._is_closed:
            raise RefusedError(Refusal.UNAVAILABLE)
        if live := self._loaded.get(room.id):  # it was asked for while being resumed
            return live
        live = self._admit(room)
        try:
            live.resume()
        except Exception as error:
            live.fail(error)
        return live

    def _require_space(self) -> None:
        if len(self._loaded) >= MOST_ROOMS:
            raise RefusedError(Refusal.CROWDED)

    def _admit(self, room: Room) -> LiveRoom:
        live = self._loaded[room.id] = LiveRoom(
            room, self._journal, self._dealer, self._bots, self._facts, self._clock, self
        )
        return live
