"""The WebSocket of a room, or of another channel."""

import asyncio
import logging
from collections.abc import Iterable
from functools import partial

from aiohttp import WSMsgType, web

from spider_race.protocol.parsing import ID
from spider_race.refusal import Refusal, RefusedError
from spider_race.rooms.channels import ROOMS, Channels
from spider_race.rooms.connection import CLOSE_FOR, Close, Connection, RoomHandle
from spider_race.runtime.clock import Clock
from spider_race.runtime.node import Node
from spider_race.runtime.outages import OutageError
from spider_race.runtime.slices import share_the_loop
from spider_race.store.journal import Journal
from spider_race.web.answers import API
from spider_race.web.bucket import Bucket
from spider_race.web.guards import SiteGate
from spider_race.web.heartbeat import Heartbeat
from spider_race.web.identity import Identity
from spider_race.web.limits import Limits
from spider_race.web.open_sockets import OpenSockets
from spider_race.web.outbox import CLOSE_WAIT_S, Outbox
from spider_race.web.rerouting import rerouting

log = logging.getLogger(__name__)

LARGEST_FRAME = 4096
_ADVISE_EVERY_MS = 10 * 60_000
ACTIONS_PER_SECOND = 100
BURST = 500
# A frame that isn't an action costs more: it may store the room and be sent to everybody.
COMMAND_COST = 20
_FRAMES_PER_COMMIT = 32
_BURST_GAP_MS = 2  # a frame that follows the last one this closely was waiting in the buffer
_LONGEST_TAB = 200
_DATA = (WSMsgType.TEXT, WSMsgType.BINARY)


class Sockets:
    def __init__(self, node: Node, clock: Clock, limits: Limits) -> None:
        self._node = node
        self._clock = clock
        self._limits = limits
        self._next_advice_at = 0

    def routes(self, collections: Iterable[str]) -> list[web.RouteDef]:
        return [
            web.get(f"{API}/{collection}/{{channel_id:{ID}}}/ws", partial(self._serve, collection))
            for collection in (ROOMS, *collections)
        ]

    async def _serve(self, collection: str, request: web.Request) -> web.StreamResponse:
        socket = web.WebSocketResponse(
            compress=False,
            autoping=False,  # the heartbeat must see the pongs
            max_msg_size=LARGEST_FRAME + 1,  # aiohttp's bound is exclusive
            timeout=CLOSE_WAIT_S,
        )
        if not socket.can_prepare(request):
            self._advise_on_proxy()
            raise RefusedError(Refusal.BAD_REQUEST, "This address takes only a WebSocket.")
        if (elsewhere := await rerouting(self._node, collection, request)) is not None:
            return elsewhere
        try:
            await socket.prepare(request)
        except ConnectionError:
            return web.Response()  # the visitor has gone, and aiohttp will drop this quietly
        if request.transport is None:
            return socket
        outbox = Outbox(socket, request.transport)
        try:
            with self._limits.open_socket(request):
                parts = self._node.parts
                await parts[SiteGate].admit(request)
                # Noted before the token is looked up, so that no sign-out falls in between.
                with parts[OpenSockets].one_more(await parts[Identity].token_of(request), outbox):
                    await self._serve_connection(collection, request, socket, outbox)
        except RefusedError as error:
            outbox.close(CLOSE_FOR[error.refusal])  # a page can't read a refused upgrade
        except OutageError:
            outbox.close(Close.TRY_AGAIN)
        except Exception:
            log.exception("The socket %s failed.", request.path)
            outbox.close(Close.FAULT)
        if outbox.closing:
            await outbox.closing
        return socket

    def _advise_on_proxy(self) -> None:
        if self._clock.now() >= self._next_advice_at:
            self._next_advice_at = self._clock.now() + _ADVISE_EVERY_MS
            log.warning(
                "A request for a WebSocket came without its Upgrade header. A proxy in front must "
                "pass on Upgrade and Connection. In nginx: proxy_http_version 1.1; "
                'proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection "upgrade";'
            )

    async def _serve_connection(
        self, collection: str, request: web.Request, socket: web.WebSocketResponse, outbox: Outbox
    ) -> None:
        parts = self._node.parts
        player = await parts[Identity].caller(request)
        if player is None or "watch" in request.query:  # a player's way back is never held up
            await share_the_loop()
        connection = Connection(
            outbox,
            player.id if player else None,
            wants_seat=request.query.get("watch", "0") == "0",
            tab=_tab_in(request),
            resumes=request.query.get("resume") == "1",
            most_watching=self._limits.most_spectators,
        )
        channel_id = request.match_info["channel_id"]
        handle = await parts[Channels].enter_anywhere(collection, channel_id, connection)
        heartbeat = Heartbeat(outbox)
        try:
            # As a task, or every frame would wake all the middlewares on its way here.
            await asyncio.create_task(
                self._read(socket, heartbeat, parts[Journal], handle, connection)
            )
        finally:
            heartbeat.stop()
            handle.disconnect(connection)

    async def _read(
        self,
        socket: web.WebSocketResponse,
        heartbeat: Heartbeat,
        journal: Journal,
        handle: RoomHandle,
        connection: Connection,
    ) -> None:
        last_at = self._clock.now()
        pace, count = Bucket(BURST, ACTIONS_PER_SECOND, last_at), 0
        is_playing = False  # whether the last frame was an action, as the next then mostly is
        while True:
            kind, data, _ = await socket.receive()
            heartbeat.silent_checks, cost = 0, 1
            if kind in _DATA:
                if not is_playing:
                    await journal.await_space()
                is_playing = handle.receive(connection, data)
                cost = 1 if is_playing else COMMAND_COST
            elif kind is WSMsgType.PING:
                heartbeat.answer(data)
            elif kind is not WSMsgType.PONG:
                return
            now = self._clock.now()
            if self._limits.enforced and (seconds := pace.take(cost, now)):
                await asyncio.sleep(seconds)  # a fast sender is slowed down, not refused
            elif now - last_at < _BURST_GAP_MS:
                await share_the_loop()
                now = self._clock.now()
            last_at, count = now, count + 1
            if count % _FRAMES_PER_COMMIT == 0:
                await journal.settled()  # or answers could pile up faster than the disk takes them


def _tab_in(request: web.Request) -> str | None:
    """As plain ASCII, since a query may hold bytes that could not be sent to another node."""
    tab = request.query.get("tab")
    return tab and ascii(tab[:_LONGEST_TAB])
