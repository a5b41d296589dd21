"""The sockets of one tournament. The part of a frame that they share is encoded once."""

from collections import Counter

from spider_race.features.tournaments.views import Standings
from spider_race.protocol.chunks import HOLE, around_holes
from spider_race.protocol.frames import Malformed, Ping, parse_frame
from spider_race.protocol.messages import Pong, Reject
from spider_race.refusal import Refusal, RefusedError
from spider_race.rooms.audience import Audience, encode
from spider_race.rooms.connection import Connection
from spider_race.runtime.clock import Clock
from spider_race.runtime.slices import in_slices
from spider_race.store.journal import Journal


class TournamentAudience(Audience):
    def __init__(self, journal: Journal, clock: Clock) -> None:
        super().__init__(journal)
        self._clock = clock
        self._told: dict[Connection, int] = {}  # a hash of its last frame, without the clock
        self._sockets_of: Counter[str | None] = Counter()

    def is_online(self, player: str) -> bool:
        return player in self._sockets_of

    def add(self, connection: Connection) -> None:
        super().add(connection)
        self._sockets_of[connection.player] += 1

    def remove(self, connection: Connection) -> None:
        super().remove(connection)
        self._told.pop(connection, None)
        self._sockets_of[connection.player] -= 1
        if not self._sockets_of[connection.player]:
            del self._sockets_of[connection.player]

    def answer(self, connection: Connection, data: str | bytes, clock_ms: int) -> None:
        frame = parse_frame(data)
        if isinstance(frame, Ping):
            self.tell(connection, Pong(clock_ms))
        else:
            refusal = RefusedError(Refusal.BAD_MESSAGE, "A tournament's socket takes only `ping`.")
            error = frame.error if isinstance(frame, Malformed) else refusal
            self.tell(connection, Reject(None, **error.view()))

    async def broadcast(self, standings: Standings) -> None:
        """Sends the view to each socket whose view has changed, once the change is stored."""
        if not self.connections:
            return
        now = self._clock.now()
        view = standings.view(None, 1, now, self._clock.wall())
        clock_ms = view.clock_ms
        view.you = view.access = view.clock_ms = HOLE
        before_you, before_access, before_clock, end = around_holes(view)
        shared = hash((before_you, end, clock_ms is None))

        def own_part(viewer: str | None) -> bytes:
            you, access = standings.own_row(viewer), standings.access(viewer, now)
            return encode(you) + before_access + encode(access)

        for_strangers, owed = own_part(None), []
        async for connection in in_slices(list(self.connections)):
            own = own_part(connection.player) if connection.player else for_strangers
            if (news := hash((shared, own))) != self._told.get(connection):
                owed.append((connection, own, news))
        await self._journal.settled()

        # A long broadcast would otherwise set the clocks of its last listeners back.
        frames: dict[tuple[bytes, int], bytes] = {}
        async for connection, own, news in in_slices(owed):
            if connection in self.connections:
                self._told[connection] = news
                late_ms = (self._clock.now() - now) // 100 * 100
                if (own, late_ms) not in frames:
                    reading = encode(None if clock_ms is None else clock_ms + late_ms)
                    frames = {(own, late_ms): before_you + own + before_clock + reading + end}
                connection.sink.send(frames[own, late_ms])
