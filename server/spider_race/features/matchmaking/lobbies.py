"""The rooms in which somebody waits for a stranger. Each opens on the node that they asked."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from spider_race.cluster.rpc import Rpc
from spider_race.features.matchmaking.kind import QuickMatch, is_rated, match_options
from spider_race.features.matchmaking.queue import FORGET_AFTER_MS, Queue, Waiter
from spider_race.race.names import Player
from spider_race.race.race import Phase
from spider_race.race.room import Room
from spider_race.race.seating import Seat
from spider_race.refusal import Refusal, RefusedError
from spider_race.rooms.live_room import LiveRoom
from spider_race.rooms.opening import Opening
from spider_race.rooms.rooms import Rooms
from spider_race.runtime.clock import Clock
from spider_race.runtime.tasks import Tasks

# A player who has asked for a match counts as waiting for this long without a socket.
ARRIVAL_MS = 10_000
_REPEAT_EVERY_MS = FORGET_AFTER_MS // 3


class OwnMatch(NamedTuple):
    room: str
    is_alone: bool


@dataclass
class Lobbies:
    """Tracks who waits in this node's rooms, and reports them to the coordinator's queue."""

    rooms: Rooms
    queue: Queue
    clock: Clock
    rpc: Rpc
    tasks: Tasks

    def __post_init__(self) -> None:
        self._waiters: dict[str, Waiter] = {}  # by room
        self._has_news = asyncio.Event()
        self.open = self.rpc.on_node(self._open)
        self.seat_rival = self.rpc.on_owner(self._seat_rival)
        self.come_back = self.rpc.on_owner(self._come_back)
        self.vacate = self.rpc.on_owner(self._vacate)
        self.waiters_by_node = self.rpc.on_every_node(self._waiters_here)
        self._tell_queue = self.rpc.on_coordinator(self._take_news)
        self.rooms.watch(QuickMatch.name, self._note_change)
        self.tasks.supervise("quick match", self._keep_reporting)

    async def _open(self, player: Player, suits: int) -> str:
        live = self.rooms.open(Opening(QuickMatch(rated=True), match_options(suits), [player]))
        await live.stored()
        return live.room.id

    async def _seat_rival(self, room_id: str, player: Player) -> bool:
        """Seats the player as the rival. Returns False if nobody waits there any more."""
        # A room that isn't loaded was lost with its node, so its player is still reconnecting.
        was_lost = not self.rooms.peek(room_id)
        live = await self.rooms.get(room_id)
        seat = _lone_seat(live.room)
        if not seat or seat.player == player.id or not (was_lost or self._waiter_in(live)):
            return False
        self.rooms.seat(live, player)
        await live.stored()
        return True

    async def _come_back(self, room_id: str, player: str) -> OwnMatch | None:
        """Resumes the player's wait. Returns None if their seat is lost or the room set aside."""
        try:
            live = await self.rooms.get(room_id)
        except RefusedError as error:
            if error.refusal in (Refusal.FAULT, Refusal.NO_SUCH_ROOM):
                return None
            raise
        if player not in live.room.seating.seats:
            return None
        if seat := _lone_seat(live.room):
            seat.expect(self.clock.now())
            self._note_change(live)
        return OwnMatch(room_id, is_alone=seat is not None)

    async def _vacate(self, room_id: str, player: str) -> None:
        live = await self.rooms.get(room_id)
        if live.room.race.phase is Phase.LOBBY:
            live.expel(player)
            await live.stored()

    async def _waiters_here(self) -> list[Waiter]:
        return list(self._waiters.values())

    async def _take_news(self, waiting: list[Waiter], gone: list[Waiter]) -> None:
        self.queue.update(waiting, gone)

    def _note_change(self, live: LiveRoom) -> None:
        waiter = self._waiter_in(live)
        if waiter != self._waiters.pop(live.room.id, None):
            self._has_news.set()
        if waiter:
            self._waiters[live.room.id] = waiter

    async def _keep_reporting(self) -> None:
        """Reports each change at once, and repeats it so that the queue forgets no waiter."""
        told: set[Waiter] = set()
        while True:
            self._has_news.clear()
            self._drop_latecomers()
            waiting = list(self._waiters.values())
            if waiting or told:
                with suppress(RefusedError):  # a new coordinator asks every node itself
                    await self._tell_queue(waiting, list(told.difference(waiting)))
            told = set(waiting)
            await self.clock.sleep(_REPEAT_EVERY_MS, wake_up=self._has_news)

    def _drop_latecomers(self) -> None:
        for room_id in list(self._waiters):
            live = self.rooms.peek(room_id)
            if not (live and self._waiter_in(live)):
                del self._waiters[room_id]

    def _waiter_in(self, live: LiveRoom) -> Waiter | None:
        if (seat := _lone_seat(live.room)) is None:
            return None
        is_arriving = seat.is_arriving and not seat.has_been_away(ARRIVAL_MS, self.clock.now())
        if seat.is_online or is_arriving:
            return Waiter(seat.player, live.room.options.suits, live.room.id)
        return None


def _lone_seat(room: Room) -> Seat | None:
    seats = list(room.seating.seats.values())
    is_open = is_rated(room.kind) and room.race.phase is Phase.LOBBY
    return seats[0] if is_open and len(seats) == 1 else None
