"""The socket that tells a player of their games. Each node serves its own, from the database."""

import asyncio
from dataclasses import dataclass

from msgspec.structs import astuple

from spider_race.cluster.rpc import Rpc
from spider_race.features.home.games import Games, OwnGames
from spider_race.protocol.frames import Ping, parse_frame
from spider_race.protocol.messages import Pong, Reject
from spider_race.race.names import Player
from spider_race.refusal import Refusal, RefusedError
from spider_race.rooms.audience import encode
from spider_race.rooms.channels import OWN, Channels
from spider_race.rooms.connection import Close, Connection
from spider_race.runtime.slices import share_the_loop
from spider_race.runtime.tasks import Tasks
from spider_race.store.database import Write
from spider_race.store.facts import Facts, GamesChanged
from spider_race.store.journal import Journal

MOST_PER_PLAYER = 20
_GATHERING_S = 0.2  # changes within this time are passed on together
_PLAYERS_PER_CALL = 5000


class Inbox(Games, tag="inbox"):
    calls: tuple[()] = ()


@dataclass
class Inboxes:
    games: OwnGames
    journal: Journal
    channels: Channels
    facts: Facts
    rpc: Rpc
    tasks: Tasks

    def __post_init__(self) -> None:
        # By player, each socket with a hash of the last frame that it was sent.
        self._told: dict[str, dict[Connection, int | None]] = {}
        self._changed = _Pending()  # on this node, and not yet passed on
        self._stale = _Pending()  # of the players who are connected here
        self._mark_everywhere = self.rpc.on_every_node(self._mark_stale)
        self.channels.add(OWN, self)
        self.facts.subscribe(GamesChanged, self._note_change)
        self.tasks.supervise("changed games", self._keep_passing_on)
        self.tasks.supervise("inboxes", self._keep_telling)

    async def find(self, channel_id: str) -> "Inboxes":
        return self

    async def enter(self, channel_id: str, connection: Connection) -> "Inboxes":
        self.journal.require_working()
        if connection.player is None:
            raise RefusedError(Refusal.UNAUTHORIZED)
        sockets = self._told.setdefault(connection.player, {})
        if len(sockets) >= MOST_PER_PLAYER:
            raise RefusedError(Refusal.CROWDED)
        sockets[connection] = None
        self._stale.add(connection.player)
        return self

    def receive(self, connection: Connection, data: str | bytes) -> bool:
        refusal = RefusedError(Refusal.BAD_MESSAGE, "This socket takes only `ping`.")
        is_ping = isinstance(parse_frame(data), Ping)
        connection.sink.send(encode(Pong(0) if is_ping else Reject(None, **refusal.view())))
        return False

    def disconnect(self, connection: Connection) -> None:
        assert connection.player
        del self._told[connection.player][connection]
        if not self._told[connection.player]:
            del self._told[connection.player]

    async def refresh(self, player: Player) -> None:
        await self._mark_stale([player.id])

    async def show_all_anew(self) -> None:
        await self._mark_stale(list(self._told))

    def close(self, code: Close) -> None:
        for sockets in self._told.values():
            for connection in sockets:
                connection.sink.close(code)

    def _note_change(self, fact: GamesChanged) -> list[Write]:
        self._changed.add(*fact.player_ids)
        return []

    async def _keep_passing_on(self) -> None:
        while True:
            players = await self._changed.take(_PLAYERS_PER_CALL)
            await self.journal.settled()  # so that every node reads the change
            await self._mark_everywhere(players)
            await asyncio.sleep(_GATHERING_S)

    async def _mark_stale(self, players: list[str]) -> None:
        self._stale.add(*(player for player in players if player in self._told))

    async def _keep_telling(self) -> None:
        """One player at a time, so that inboxes never use more than one of the store's readers."""
        while True:
            (player,) = await self._stale.take(1)
            await share_the_loop(bulk=True)
            frame = encode(Inbox(*astuple(await self.games.of(player))))
            sockets = self._told.get(player, {})
            for connection, last in sockets.items():
                if last != hash(frame):
                    sockets[connection] = hash(frame)
                    connection.sink.send(frame)


class _Pending:
    """A queue of players in which each stands once."""

    def __init__(self) -> None:
        self._queue = asyncio.Queue[str]()
        self._queued: set[str] = set()

    def add(self, *players: str) -> None:
        for player in set(players) - self._queued:
            self._queued.add(player)
            self._queue.put_nowait(player)

    async def take(self, most: int) -> list[str]:
        """Waits until there is at least one."""
        taken = [await self._queue.get()]
        taken += (self._queue.get_nowait() for _ in range(min(most - 1, self._queue.qsize())))
        self._queued.difference_update(taken)
        return taken
