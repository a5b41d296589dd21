"""The end of a link where the rooms are."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from spider_race.cluster.envelopes import Closed, Hangup, Item, Open, Up
from spider_race.cluster.link import Link
from spider_race.refusal import RefusedError
from spider_race.rooms.connection import CLOSE_FOR, Close, Connection, RoomHandle
from spider_race.rooms.peers import OwnedElsewhereError
from spider_race.runtime.outages import OutageError
from spider_race.runtime.tasks import Tasks

_MOST_EARLY_FRAMES = 1000

Enter = Callable[[str, Connection], Awaitable[RoomHandle]]


@dataclass
class _Pipe:
    """A connection's line, which leads to the other node."""

    link: Link
    number: int

    def send(self, payload: bytes) -> None:
        self.link.post_down(self.number, payload)

    def close(self, code: Close) -> None:
        self.link.post(Closed(self.number, code))


@dataclass
class _Guest:
    connection: Connection
    handle: RoomHandle | None = None
    early: list[str | bytes] = field(default_factory=list)  # came while the room was loading


class HomeLink(Link):
    def __init__(
        self,
        link_id: str,
        peer: str,
        has_mail: Callable[[Link], None],
        enter: Enter,
        tasks: Tasks,
    ) -> None:
        super().__init__(link_id, peer, has_mail)
        self._enter = enter
        self._tasks = tasks
        self._guests: dict[int, _Guest] = {}

    def post(self, item: Item, size: int = 0) -> None:
        if isinstance(item, Closed):
            self._guests.pop(item.pipe, None)
        super().post(item, size)

    def take(self, item: Item) -> None:
        if isinstance(item, Up) and (guest := self._guests.get(item.pipe)):
            data = b"" if item.text is None else item.text
            if guest.handle:
                guest.handle.receive(guest.connection, data)
            elif len(guest.early) < _MOST_EARLY_FRAMES:
                guest.early.append(data)
            else:
                guest.connection.sink.close(Close.RESTARTING)
        elif isinstance(item, Open):
            wishes = item.wants_seat, item.tab, item.resumes, item.most_watching
            guest = _Guest(Connection(_Pipe(self, item.pipe), item.player, *wishes))
            self._guests[item.pipe] = guest
            self._tasks.start("relay", self._show_in(item, guest))
        elif isinstance(item, Hangup):
            self._show_out(item.pipe)

    def end(self) -> None:
        for pipe in list(self._guests):
            self._show_out(pipe)

    async def _show_in(self, opening: Open, guest: _Guest) -> None:
        connection = guest.connection
        try:
            guest.handle = await self._enter(opening.room, connection)
        except RefusedError as error:
            connection.sink.close(CLOSE_FOR[error.refusal])
        except (OwnedElsewhereError, OutageError):
            connection.sink.close(Close.RESTARTING)
        except Exception:
            connection.sink.close(Close.FAULT)
            raise
        else:
            for data in guest.early:
                guest.handle.receive(connection, data)
            guest.early.clear()
            if opening.pipe not in self._guests:  # it has hung up meanwhile
                guest.handle.disconnect(connection)

    def _show_out(self, pipe: int) -> None:
        guest = self._guests.pop(pipe, None)
        if guest and guest.handle:
            guest.handle.disconnect(guest.connection)
