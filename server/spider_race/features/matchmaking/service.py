"""Quick match: puts two strangers who want the same suit mode into one room."""

from collections.abc import Mapping

from spider_race.cluster.rpc import Rpc
from spider_race.engine.deck import SUIT_MODES
from spider_race.features.matchmaking.kind import QuickMatch, match_options
from spider_race.features.matchmaking.queries import latest_match_won
from spider_race.features.ratings.queries import ratings_in
from spider_race.features.ratings.rating import Rating
from spider_race.protocol.answers import RoomLink
from spider_race.race.race import Phase
from spider_race.refusal import Refusal, RefusedError
from spider_race.rooms.index import lobby_of, with_player
from spider_race.rooms.live_room import LiveRoom
from spider_race.rooms.opening import Opening
from spider_race.rooms.rooms import Rooms
from spider_race.runtime.clock import Clock
from spider_race.store.database import Database
from spider_race.store.players import Player

# How long somebody who has asked counts as waiting before their socket opens.
ARRIVAL_MS = 10_000


class Match(RoomLink):
    waiting: int  # in any mode
    waiting_by_suits: dict[int, int]
    ghost: str | None = None  # a race to run against while waiting


class Matchmaking:
    def __init__(self, database: Database, rooms: Rooms, clock: Clock, rpc: Rpc) -> None:
        self._database = database
        self._rooms = rooms
        self._clock = clock
        self.room_for = rpc.on_coordinator(self._room_for)

    async def _room_for(self, player: Player, suits: int, may_open: bool) -> tuple[Match, bool]:
        """Also says whether it opened a room.

        A player who waits alone keeps asking, and is moved if somebody else waits alone too.
        """
        waiters = [_waiter_in(live) for live in self._waiting_for(suits)]
        ratings = await ratings_in(self._database, suits, [player.id, *waiters])
        # From here on nothing awaits, so two who ask at once can't miss each other.
        own, is_new = self._own_room(player, suits), False
        if own and (len(own.room.seating.seats) > 1 or own.room.race.is_under_way):
            live = own
        elif nearest := self._nearest(ratings[player.id], ratings, suits, but=own):
            if own:
                own.expel(player.id)
            live = nearest
            live.join(player)
        elif own:
            live = own
        elif not may_open:
            raise RefusedError(Refusal.TOO_FAST)
        else:
            is_new = True
            live = self._rooms.open(Opening(QuickMatch(rated=True), match_options(suits), [player]))
        waiting = {mode: len(self._waiting_for(mode)) for mode in SUIT_MODES}
        match = Match(live.room.id, sum(waiting.values()), waiting)
        await live.stored()
        return match, is_new

    async def ghost_for(self, player: Player, suits: int) -> str | None:
        """A past quick match to race while waiting. Races among friends are never offered."""
        return await latest_match_won(self._database, suits, player.id)

    def _own_room(self, player: Player, suits: int) -> LiveRoom | None:
        for live in self._rooms.find(with_player(player.id)):
            room = live.room
            is_that_match = room.kind == QuickMatch(rated=True) and room.options.suits == suits
            if is_that_match and player.id in room.seating.seats:
                entrant = room.race.entrants.get(player.id)
                if entrant is None or entrant.is_playing:
                    return live
        return None

    def _nearest(
        self, rating: Rating, ratings: Mapping[str, Rating], suits: int, but: LiveRoom | None
    ) -> LiveRoom | None:
        others = (live for live in self._waiting_for(suits) if live is not but)
        return min(others, key=lambda r: abs(ratings[_waiter_in(r)].mu - rating.mu), default=None)

    def _waiting_for(self, suits: int) -> list[LiveRoom]:
        waiting = filter(self._is_waiting, self._rooms.find(lobby_of(QuickMatch.name)))
        return [live for live in waiting if live.room.options.suits == suits]

    def _is_waiting(self, live: LiveRoom) -> bool:
        room = live.room
        if not room.kind.rated or room.race.phase is not Phase.LOBBY:
            return False
        if len(room.seating.seats) != 1:
            return False
        (seat,) = room.seating.seats.values()
        is_arriving = seat.is_arriving and not seat.has_been_away(ARRIVAL_MS, self._clock.now())
        return seat.is_online or is_arriving


def _waiter_in(live: LiveRoom) -> str:
    return next(iter(live.room.seating.seats))
