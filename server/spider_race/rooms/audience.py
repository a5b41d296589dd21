"""Everybody connected to one room. A message goes out only once what it tells is stored."""

from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

import msgspec

from spider_race.protocol.frames import ReactionName
from spider_race.protocol.messages import Message, Reaction, State
from spider_race.protocol.views import progress_view, state_view
from spider_race.race.room import Room
from spider_race.race.sight import Sight, sees_boards
from spider_race.refusal import Refusal, RefusedError
from spider_race.rooms.connection import Close, Connection
from spider_race.runtime.clock import Clock, Timer
from spider_race.store.journal import Journal

Key = TypeVar("Key", bound=Hashable)

PROGRESS_WITHIN_MS = 220
_PROGRESS_GRID_MS = 20  # rooms whose ticks fall together share one wake-up
REACTION_EVERY_MS = 2000

# Not orjson: it reserves 4 KiB for each result, and these stay in memory until their commit.
_encode = msgspec.json.Encoder().encode


class Audience:
    __slots__ = (
        "_changed", "_clock", "_fail", "_journal", "_leaving", "_progress_timer", "_quiet_until",
        "_room", "_told_watching", "connections", "seated",
    )  # fmt: skip

    def __init__(
        self, room: Room, journal: Journal, clock: Clock, fail: Callable[[Exception], None]
    ) -> None:
        self.connections: set[Connection] = set()
        self.seated: dict[str, Connection] = {}
        self._room = room
        self._journal = journal
        self._clock = clock
        self._fail = fail
        self._leaving: list[Connection] = []  # dismissed, and closed after the next commit
        self._changed: dict[str, set[int]] = {}
        self._progress_timer: Timer | None = None
        self._told_watching = 0
        self._quiet_until: dict[str, int] = {}

    @property
    def watching(self) -> int:
        return len(self.connections) - len(self.seated)

    def add(self, connection: Connection) -> None:
        self.connections.add(connection)
        if connection.seat:
            self.seated[connection.seat] = connection
        else:
            self._plan_progress()

    def remove(self, connection: Connection) -> None:
        self.connections.remove(connection)
        if connection.seat:
            del self.seated[connection.seat]
        else:
            self._plan_progress()

    def dismiss(self, connection: Connection, code: Close) -> None:
        self.remove(connection)
        self._leaving.append(connection)

        def close() -> None:
            self._leaving.remove(connection)
            connection.sink.close(code)

        self._journal.after(close)

    def close(self, code: Close) -> None:
        """At once. Messages that still wait for their commit are never sent."""
        for connection in (*self.connections, *self._leaving):
            connection.sink.close(code)
        self.connections.clear()
        self.seated.clear()
        if self._progress_timer:
            self._progress_timer.cancel()

    def tell(self, connection: Connection, message: Message) -> None:
        payload = _encode(message)
        self._journal.after(lambda: connection.sink.send(payload))

    def tell_state(self, connection: Connection) -> None:
        self.tell(connection, self._state(self._sight(connection)))

    def broadcast_state(self) -> None:
        if not self._room.race.shows_cards:
            self._changed.clear()  # they may be of the race before
        self._broadcast(self.connections, self._sight, self._state)

    def react(self, player: str, reaction: ReactionName) -> None:
        now = self._clock.now()
        self._quiet_until = {p: until for p, until in self._quiet_until.items() if until > now}
        if player in self._quiet_until:
            raise RefusedError(Refusal.TOO_MANY_REACTIONS)
        self._quiet_until[player] = now + REACTION_EVERY_MS
        message = Reaction(player, reaction)
        self._broadcast(self.connections, lambda _: None, lambda _: message)

    def note_change(self, player: str, columns: Iterable[int] = ()) -> None:
        """That player's standing, and those columns, go out with the next `progress`."""
        self._changed.setdefault(player, set()).update(columns)
        self._plan_progress()

    def _plan_progress(self) -> None:
        if self._progress_timer is None:
            latest = self._clock.now() + PROGRESS_WITHIN_MS
            moment = latest - latest % _PROGRESS_GRID_MS
            self._progress_timer = self._clock.call_at(moment, self._on_progress_due)

    def _on_progress_due(self) -> None:
        try:
            self._broadcast_progress()
        except Exception as error:
            self._fail(error)

    def _broadcast_progress(self) -> None:
        changed, self._changed = self._changed, {}
        self._progress_timer = None
        listeners, stopped = self.connections, self._room.race.stopped_players()
        if self.watching != self._told_watching:
            self._told_watching = self.watching
        elif not changed:
            return
        elif len(changed) == 1 and not stopped:
            # If only one player has changed, they know it already from their ack.
            listeners = {each for each in listeners if each.seat not in changed}
        for player in stopped:
            changed.setdefault(player, set())  # their place may have become certain
        now = self._clock.now()
        self._broadcast(
            listeners,
            lambda connection: sees_boards(self._room, connection.player),
            lambda boards: progress_view(self._room, changed, boards, now, self.watching),
        )

    def _state(self, sight: Sight) -> State:
        return state_view(self._room, sight, self._clock.now(), self.watching)

    def _sight(self, connection: Connection) -> Sight:
        return Sight(connection.seat, sees_boards(self._room, connection.player))

    def _broadcast(
        self,
        listeners: set[Connection],
        key: Callable[[Connection], Key],
        view: Callable[[Key], Message],
    ) -> None:
        """Encode once for all the connections that have the same key."""
        groups: dict[Key, list[Connection]] = {}
        for connection in listeners:
            groups.setdefault(key(connection), []).append(connection)
        outgoing = [(_encode(view(shared)), group) for shared, group in groups.items()]

        def deliver() -> None:
            for payload, group in outgoing:
                for connection in group:
                    connection.sink.send(payload)

        self._journal.after(deliver)
