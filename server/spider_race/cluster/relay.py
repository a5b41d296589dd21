"""Carries sockets' frames between nodes.

NATS may drop a message, so envelopes are numbered and never stop coming. A gap or a silence breaks
the link: its sockets close, and come back to a fresh `state`. A link ends with its last socket.
"""

import asyncio
import logging
import time

from msgspec import DecodeError
from nats.aio.msg import Msg

from spider_race.cluster.bus import Bus, subject_of
from spider_race.cluster.edge import EdgeLink
from spider_race.cluster.envelopes import BROKEN, Envelope, Open, decode, encode
from spider_race.cluster.home import Enter, HomeLink
from spider_race.cluster.link import Link
from spider_race.rooms.connection import Connection, RoomHandle
from spider_race.runtime.ids import new_id
from spider_race.runtime.tasks import Tasks

log = logging.getLogger(__name__)

_TOPIC = "envelopes"
_HEARTBEAT_S = 0.5
_SILENCE_S = 3


class Relay:
    def __init__(self, generation: str, bus: Bus, tasks: Tasks) -> None:
        self._generation = generation
        self._bus = bus
        self._tasks = tasks
        self._links: dict[str, Link] = {}
        self._edges: dict[str, EdgeLink] = {}  # by peer
        self._with_queued: set[Link] = set()
        self._break_notices: list[tuple[str, Envelope]] = []
        self._has_work = asyncio.Event()

    async def listen(self, enter: Enter) -> None:
        self._enter = enter
        await self._bus.listen(subject_of(self._generation, _TOPIC), self._hear)

    def connect(self, owner: str, room_id: str, connection: Connection) -> RoomHandle:
        if owner not in self._edges:
            link = self._edges[owner] = EdgeLink(new_id(), owner, self._note_queued)
            self._links[link.id] = link
        self._edges[owner].connect(room_id, connection)
        return self._edges[owner]

    @property
    def peers(self) -> set[str]:
        return {link.peer for link in self._links.values()}

    def break_links(self, peers: set[str]) -> None:
        for link in list(self._links.values()):
            if link.peer in peers:
                self._break(link)

    async def keep_sending(self) -> None:
        while True:
            await self._has_work.wait()
            await self.send()

    async def send(self) -> None:
        self._has_work.clear()
        outgoing = [
            (link.peer, Envelope(self._generation, link.id, number, items))
            for link in self._with_queued
            for number, items in link.take_queued()
        ]
        outgoing += self._break_notices
        self._with_queued, self._break_notices = set(), []
        for peer, envelope in outgoing:
            await self._bus.publish(subject_of(peer, _TOPIC), encode(envelope))

    async def keep_sending_heartbeats(self) -> None:
        while True:
            await asyncio.sleep(_HEARTBEAT_S)
            for link in list(self._links.values()):
                if link.is_unused or time.monotonic() - link.heard_at > _SILENCE_S:
                    self._break(link)
                else:
                    self._note_queued(link)

    async def _hear(self, message: Msg) -> None:
        try:
            envelope = decode(message.data)
        except DecodeError:
            return  # the next envelope will show the gap
        link = self._links.get(envelope.link) or self._accept(envelope)
        if link is None:
            if envelope.number != BROKEN:
                self._notify_of_break(envelope.sender, envelope.link)
        elif envelope.number != link.envelopes_heard:
            self._break(link)
        else:
            link.envelopes_heard += 1
            link.heard_at = time.monotonic()
            try:
                for item in envelope.items:
                    link.take(item)
            except Exception:  # the rest of the envelope is lost, so this is a gap too
                log.exception("A relayed frame failed.")
                self._break(link)

    def _accept(self, envelope: Envelope) -> Link | None:
        if envelope.number != 0 or not envelope.items or not isinstance(envelope.items[0], Open):
            return None
        link = HomeLink(envelope.link, envelope.sender, self._note_queued, self._enter, self._tasks)
        self._links[link.id] = link
        return link

    def _note_queued(self, link: Link) -> None:
        self._with_queued.add(link)
        self._has_work.set()

    def _break(self, link: Link) -> None:
        del self._links[link.id]
        if self._edges.get(link.peer) is link:
            del self._edges[link.peer]
        link.end()
        self._notify_of_break(link.peer, link.id)

    def _notify_of_break(self, peer: str, link_id: str) -> None:
        self._break_notices.append((peer, Envelope(self._generation, link_id, BROKEN, [])))
        self._has_work.set()
