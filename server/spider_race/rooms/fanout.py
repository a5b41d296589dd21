"""Sends one message to a crowd a slice at a time, and keeps each connection's messages in order."""

import asyncio
from collections.abc import Sequence

from spider_race.rooms.connection import Close, Connection
from spider_race.runtime.slices import in_slices

_AT_ONCE = 40  # connections; more than a room has players
_PER_STEP = 20
_LONGEST_BACKLOG = 50  # messages


class Fanout:
    __slots__ = ("_draining", "_queue")

    def __init__(self) -> None:
        self._queue: list[tuple[bytes, list[Connection]]] = []
        self._draining: asyncio.Task[None] | None = None

    @property
    def is_behind(self) -> bool:
        return self._draining is not None

    def send(self, payload: bytes, connections: Sequence[Connection]) -> None:
        if len(connections) > _AT_ONCE:
            self._send_later(payload, list(connections))
            return
        for connection in connections:
            if connection.backlog:
                self._send_later(payload, [connection])
            else:
                connection.sink.send(payload)

    def _send_later(self, payload: bytes, connections: list[Connection]) -> None:
        for connection in connections:
            connection.backlog += 1
            if connection.backlog == _LONGEST_BACKLOG:
                connection.sink.close(Close.RESTARTING)  # the client reconnects to a fresh state
        self._queue.append((payload, connections))
        self._draining = self._draining or asyncio.create_task(self._drain())

    async def _drain(self) -> None:
        try:
            while self._queue:
                payload, connections = self._queue.pop(0)
                async for first in in_slices(range(0, len(connections), _PER_STEP)):
                    for connection in connections[first : first + _PER_STEP]:
                        connection.backlog -= 1
                        connection.sink.send(payload)
        finally:
            self._draining = None
