"""One end of a numbered stream of envelopes between two nodes."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable

from spider_race.cluster.envelopes import Down, Item

_ENVELOPE_BYTES = 256 * 1024  # NATS takes a megabyte, unless it is told otherwise
_ITEM_BYTES = 100


class Link(ABC):
    def __init__(self, link_id: str, peer: str, on_queued: Callable[["Link"], None]) -> None:
        self.id = link_id
        self.peer = peer
        self.heard_at = time.monotonic()
        self.envelopes_heard = 0
        self._envelopes_made = 0
        self._on_queued = on_queued
        self._batches: list[list[Item]] = [[]]
        self._bytes = 0  # in the last batch

    def post(self, item: Item, size: int = 0) -> None:
        if self._bytes > _ENVELOPE_BYTES:
            self._batches.append([])
            self._bytes = 0
        self._batches[-1].append(item)
        self._bytes += _ITEM_BYTES + size
        self._on_queued(self)

    def post_down(self, pipe: int, payload: bytes) -> None:
        last = self._batches[-1][-1] if self._batches[-1] else None
        if isinstance(last, Down) and last.payload is payload:
            last.pipes.append(pipe)
        else:
            self.post(Down([pipe], payload), len(payload))

    def take_queued(self) -> list[tuple[int, list[Item]]]:
        """Returns each queued envelope's number and items. An empty envelope is a heartbeat."""
        outgoing = list(enumerate(self._batches, self._envelopes_made))
        self._envelopes_made += len(outgoing)
        self._batches, self._bytes = [[]], 0
        return outgoing

    @property
    def is_unused(self) -> bool:
        """Whether the link can be dropped, which only the end that opened it can know."""
        return False

    @abstractmethod
    def take(self, item: Item) -> None: ...

    @abstractmethod
    def end(self) -> None:
        """Ends every connection that the link carries."""
