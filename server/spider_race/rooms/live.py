"""What a room and a tournament have in common while they are in memory.

No change to either awaits, so neither needs a lock.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection

from spider_race.race.names import Player
from spider_race.refusal import Refusal, RefusedError
from spider_race.rooms.audience import Audience
from spider_race.rooms.connection import Close, Connection
from spider_race.runtime.clock import Clock
from spider_race.store.database import Write
from spider_race.store.journal import Journal

SetAside = Callable[[str, Exception], None]


class Live(ABC):
    __slots__ = (
        "__weakref__",
        "_clock",
        "_closed_with",
        "_journal",
        "_set_aside",
        "id",
        "last_used",
    )

    audience: Audience

    def __init__(self, live_id: str, journal: Journal, clock: Clock, set_aside: SetAside) -> None:
        self.id = live_id
        self.last_used = clock.now()
        self._journal = journal
        self._clock = clock
        self._set_aside = set_aside
        self._closed_with: Close | None = None

    @property
    def race_ids(self) -> Collection[str]:
        """The races whose actions have been given to the journal."""
        return ()

    @abstractmethod
    def resume(self) -> None:
        """Starts running from the state that was loaded."""

    @abstractmethod
    def concerns(self, player: str) -> bool: ...

    @abstractmethod
    def update_player(self, player: Player) -> None:
        """Takes over the player's current name and ban."""

    @abstractmethod
    def show_anew(self) -> None:
        """Tells the audience of a change that needs no storing."""

    @abstractmethod
    def connect(self, connection: Connection) -> None: ...

    @abstractmethod
    def receive(self, connection: Connection, data: str | bytes) -> bool:
        """Takes a frame, and says whether it was an action at the table."""

    @abstractmethod
    def disconnect(self, connection: Connection) -> None: ...

    def close(self, code: Close) -> None:
        self._closed_with = code
        self.audience.close(code)

    def fail(self, error: Exception) -> None:
        """Closes and sets aside this room or tournament. All that was acknowledged stays stored."""
        if self._closed_with is not Close.FAULT:
            self.close(Close.FAULT)
            self._set_aside(self.id, error)

    def write(self, *writes: Write) -> None:
        """Stores the writes in the same commit as the latest change, so both or neither last."""
        if writes and self._closed_with is not Close.FAULT:
            self._journal.write(*writes, author=self)

    async def stored(self) -> None:
        """Waits until all changes are durable. A route calls this after making one."""
        await self._journal.settled()
        if self._closed_with is Close.FAULT:
            raise RefusedError(Refusal.FAULT)

    def require_open(self) -> None:
        if self._closed_with:
            is_fault = self._closed_with is Close.FAULT
            raise RefusedError(Refusal.FAULT if is_fault else Refusal.UNAVAILABLE)
