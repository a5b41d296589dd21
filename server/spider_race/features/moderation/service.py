"""Carries out the operator's commands. The server does it, so that rooms in memory follow."""

import logging
from contextlib import suppress
from dataclasses import replace

from spider_race.cluster.rpc import Rpc
from spider_race.features.accounts.service import Accounts
from spider_race.features.fair_play import queries as holds
from spider_race.features.fair_play.past import PastResults
from spider_race.features.moderation import queries, reports
from spider_race.features.moderation.checks import require_sound
from spider_race.features.moderation.queries import AdminCommand, Origin
from spider_race.features.tournaments.service import Tournaments
from spider_race.refusal import RefusedError
from spider_race.rooms.peers import COORDINATOR, Peers
from spider_race.rooms.rooms import Rooms
from spider_race.runtime.clock import Clock
from spider_race.runtime.ids import new_invite
from spider_race.runtime.outages import OutageError
from spider_race.runtime.tasks import Tasks
from spider_race.store.database import Database, Write
from spider_race.store.exports import Exports
from spider_race.store.facts import Facts, PlayerDeleted, VerdictChanged
from spider_race.store.transactions import Transactions

log = logging.getLogger(__name__)

COMMANDS_EVERY_MS = 2000


class Moderation:
    def __init__(
        self,
        database: Database,
        transactions: Transactions,
        facts: Facts,
        peers: Peers,
        rpc: Rpc,
        rooms: Rooms,
        accounts: Accounts,
        tournaments: Tournaments,
        past: PastResults,
        exports: Exports,
        tasks: Tasks,
        clock: Clock,
    ) -> None:
        self._database = database
        self._transactions = transactions
        self._facts = facts
        self._peers = peers
        self._rooms = rooms
        self._accounts = accounts
        self._tournaments = tournaments
        self._past = past
        self._tasks = tasks
        self._clock = clock
        self._close_room = rpc.on_owner(self._close_room_here)
        # Players for whom a command has failed. Their later ones wait for the next start, so that
        # none is carried out before an earlier one.
        self._held_up: set[str] = set()
        exports.add("reports_made", reports.REPORTS)
        facts.subscribe(PlayerDeleted, lambda fact: reports.forgotten_reports(fact.player_id))
        tasks.every(COMMANDS_EVERY_MS, "admin commands", self._run_open_commands)

    async def run(self, command: AdminCommand, origin: Origin) -> None:
        _, kind, player, detail = command
        await require_sound(self._database, command)
        writes = await self._carry_out(command)
        entry = queries.logged(origin, kind, player, detail, self._clock.wall())
        await self._transactions.commit(*writes, entry)
        log.info("Done: %s%s.", kind, f" player {player}" if player else "")

    async def _run_open_commands(self) -> None:
        if not await self._peers.claim_free([COORDINATOR]):
            return
        for command in await queries.open_commands(self._database):
            if command.player in self._held_up:
                continue
            try:
                with suppress(RefusedError):  # the player may be gone by now
                    await self.run(command, "command")
                await self._transactions.commit(queries.done_command(command))
            except OutageError:
                raise
            except Exception as error:
                self._tasks.report("admin commands", error)
                self._held_up.add(command.player)

    async def _carry_out(self, command: AdminCommand) -> list[Write]:
        """Gives what is left to write."""
        _, kind, player, detail = command
        match kind:
            case "strike":
                struck = queries.struck_result(detail, player), holds.decided(detail, player)
                return [*struck, *self._verdict_on(player, detail)]
            case "release":
                return [*holds.released(detail, player), *self._verdict_on(player, detail)]
            case "dismiss":
                return [reports.dealt_with(player, detail)]
            case "check":
                await self._past.begin_check()
            case "close_room":
                await self._close_room(detail)
            case "close_tournament":
                await self._tournaments.close(detail)
            case _:
                return await self._change_player(command)
        return []

    async def _change_player(self, command: AdminCommand) -> list[Write]:
        player = await self._accounts.by_id(command.player)
        match command.kind:
            case "rename":
                await self._accounts.fix_name(player, command.detail)
                return [reports.dealt_with(player.id, "")]
            case "free_name":
                await self._accounts.free_name(player)
            case "ban":
                await self._accounts.ban(player)
                return [reports.dealt_with(player.id)]
            case "unban":
                await self._accounts.lift_ban(player)
            case unknown:
                raise ValueError(f"There is no admin command {unknown!r}.")
        return []

    def _verdict_on(self, player: str, race_id: str) -> list[Write]:
        recounts = self._facts.publish(VerdictChanged(player, race_id))
        return [*recounts, reports.dealt_with(player, race_id)]

    async def _close_room_here(self, room_id: str) -> None:
        """Everybody loses their seat, and nobody gets another."""
        live = await self._rooms.get(room_id)
        room = live.room

        def close(now: int) -> None:
            for player in list(room.seating.seats):
                room.unseat(player, now)
            room.seating.locked, room.invite = True, new_invite()
            room.race.options = replace(room.options, listed=False, title=None, shows_invite=False)

        live.change(close)
        await live.stored()
