"""One end of a numbered stream of envelopes between two nodes."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable

from spider_race.cluster.envelopes import Down, Item

_ENVELOPE_BYTES = 256 * 1024  # NATS takes a megabyte, unless it is told otherwise
_ITEM_BYTES = 100


class Link(ABC):
    def __init__(self, link_id: str, peer: str, has_mail: Callable[["Link"], None]) -> None:
        self.id = link_id
        self.peer = peer
        self.heard_at = time.monotonic()
        self.envelopes_heard = 0
        self._envelopes_made = 0
        self._has_mail = has_mail
        self._loads: list[list[Item]] = [[]]
        self._bytes = 0  # in the last of them

    def post(self, item: Item, size: int = 0) -> None:
        if self._bytes > _ENVELOPE_BYTES:
            self._loads.append([])
            self._bytes = 0
        self._loads[-1].append(item)
        self._bytes += _ITEM_BYTES + size
        self._has_mail(self)

    def post_down(self, pipe: int, payload: bytes) -> None:
        last = self._loads[-1][-1] if self._loads[-1] else None
        if isinstance(last, Down) and last.payload is payload:
            last.pipes.append(pipe)
        else:
            self.post(Down([pipe], payload), len(payload))

    def take_mail(self) -> list[tuple[int, list[Item]]]:
        """Numbered loads: one at least, since an empty one shows that the link is whole."""
        mail = list(enumerate(self._loads, self._envelopes_made))
        self._envelopes_made += len(mail)
        self._loads, self._bytes = [[]], 0
        return mail

    @abstractmethod
    def take(self, item: Item) -> None: ...

    @abstractmethod
    def end(self) -> None:
        """End every pipe on it."""
