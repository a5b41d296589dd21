"""This node's sockets by their tokens, so that signing a device out closes them."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from spider_race.rooms.connection import Close, Sink
from spider_race.store.players import token_hash


class OpenSockets:
    def __init__(self) -> None:
        self._by_hash: dict[str, list[Sink]] = {}

    @contextmanager
    def one_more(self, token: str | None, sink: Sink) -> Iterator[None]:
        if token is None:
            yield
            return
        digest = token_hash(token)
        sinks = self._by_hash.setdefault(digest, [])
        sinks.append(sink)
        try:
            yield
        finally:
            sinks.remove(sink)
            if not sinks:
                del self._by_hash[digest]

    def close(self, hashes: Iterable[str]) -> None:
        for digest in hashes:
            for sink in self._by_hash.get(digest, ()):
                sink.close(Close.UNAUTHORIZED)
