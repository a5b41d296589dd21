"""What the server does by itself now and then: the operator's orders, and expiry."""

import logging
from contextlib import suppress

from spider_race.features.accounts.service import Players
from spider_race.features.cleanup import queries as expiry
from spider_race.features.daily.days import DAY_MS
from spider_race.features.moderation import queries as orders
from spider_race.refusal import RefusedError
from spider_race.rooms.peers import COORDINATOR, OwnedElsewhereError, Peers
from spider_race.rooms.rooms import Rooms
from spider_race.runtime.clock import Clock
from spider_race.runtime.outages import OutageError
from spider_race.store.database import Database
from spider_race.store.journal import Journal

log = logging.getLogger(__name__)

LOBBY_LIFE_MS = 7 * DAY_MS
GUEST_LIFE_MS = 30 * DAY_MS
COMMANDS_EVERY_MS = 2000
SWEEP_EVERY_MS = 3_600_000


class Caretaker:
    def __init__(
        self,
        database: Database,
        journal: Journal,
        peers: Peers,
        players: Players,
        rooms: Rooms,
        clock: Clock,
    ) -> None:
        self._database = database
        self._journal = journal
        self._peers = peers
        self._players = players
        self._rooms = rooms
        self._clock = clock

    async def keep_obeying(self) -> None:
        while True:
            with suppress(OutageError, OwnedElsewhereError):  # the next round tries again
                await self._peers.claim(COORDINATOR)
                for command in await orders.open_commands(self._database):
                    with suppress(RefusedError):  # the player may be gone by now
                        await self._obey(command)
                    self._journal.write(orders.done_command(command))
                    await self._journal.settled()
                    log.info("Done: %s player %s.", command.kind, command.player)
            await self._clock.sleep(COMMANDS_EVERY_MS)

    async def keep_sweeping(self) -> None:
        while True:
            await self._clock.sleep(SWEEP_EVERY_MS)
            with suppress(OutageError, OwnedElsewhereError):
                await self._peers.claim(COORDINATOR)
                wall = self._clock.wall()
                lobbies = await expiry.abandoned_lobbies(self._database, wall - LOBBY_LIFE_MS)
                for room_id, race_id in lobbies.items():
                    await self._remove_unless_in_use(room_id, race_id)
                guests = await expiry.removed_guests(self._database, wall - GUEST_LIFE_MS)
                self._journal.write(*guests)

    async def _remove_unless_in_use(self, room_id: str, race_id: str) -> None:
        """It is loaded first, so that no other node can have it meanwhile."""
        if self._rooms.has(room_id):
            return
        with suppress(OwnedElsewhereError, RefusedError):
            live = await self._rooms.get(room_id)
            if not live.audience.connections:
                self._journal.write(*expiry.removed_lobby(room_id, race_id))
                self._rooms.unload(live)

    async def _obey(self, command: orders.AdminCommand) -> None:
        if command.kind == "strike":
            self._journal.write(*orders.struck_result(command.detail, command.player))
            return
        player = await self._players.by_id(command.player)
        if command.kind == "rename":
            await self._players.rename(player, command.detail)
        else:
            await self._players.ban(player, banned=command.kind == "ban")
