"""Identifies the player and address that ask for slow work, so that it is shared fairly."""

import secrets
from collections.abc import Iterable, Mapping, Sequence
from hashlib import blake2s
from typing import NamedTuple, TypeVar

from cachetools import LRUCache

from spider_race.refusal import Refusal, RefusedError
from spider_race.runtime.settings import Settings

T = TypeVar("T")

ASKERS_REMEMBERED = 10_000


class Asker(NamedTuple):
    player: str
    address: str  # a keyed hash of the address, since stored jobs carry it


SERVER = Asker("server", "server")


class Shares(NamedTuple):
    """How much of one kind of work may wait."""

    per_player: int
    per_address: int
    in_all: int

    def crowding_out(self, asker: Asker, waiting: Mapping[T, Asker]) -> list[T] | None:
        """Returns the work that fills the asker's narrowest full share, or None if none is."""
        own = [work for work, each in waiting.items() if each.player == asker.player]
        near = [work for work, each in waiting.items() if each.address == asker.address]
        shares = zip((own, near, list(waiting)), self, strict=True)
        return next((works for works, most in shares if len(works) >= most), None)

    def has_room_for(self, asker: Asker, waiting: Iterable[Asker]) -> bool:
        return self.crowding_out(asker, dict(enumerate(waiting))) is None

    def require_room(self, asker: Asker, waiting: Sequence[Asker], when_full: Refusal) -> None:
        if len(waiting) >= self.in_all:
            raise RefusedError(when_full)
        if not self.has_room_for(asker, waiting):
            raise RefusedError(Refusal.TOO_FAST)


class Askers:
    """Remembers the address from which each player last called this node."""

    def __init__(self, settings: Settings) -> None:
        self._tells_addresses = settings.rate_limits
        self._key = secrets.token_bytes(16)
        self._addresses: LRUCache[str, str] = LRUCache(ASKERS_REMEMBERED)

    def note(self, player: str, address: str) -> None:
        if self._tells_addresses:
            self._addresses[player] = address

    def of(self, player: str | None) -> Asker:
        if player is None:
            return SERVER
        return Asker(player, self._keyed_hash(self._addresses.get(player, player)))

    def stranger_at(self, address: str) -> Asker:
        disguised = self._keyed_hash(address)
        return Asker(disguised, disguised)

    def _keyed_hash(self, address: str) -> str:
        return blake2s(address.encode(), key=self._key, digest_size=8).hexdigest()
