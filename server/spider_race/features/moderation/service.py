"""Carries out the operator's commands. The server does it, so that rooms in memory follow."""

import logging
from contextlib import suppress
from dataclasses import replace

from msgspec.structs import astuple

from spider_race.cluster.jobs import Jobs
from spider_race.cluster.rpc import Rpc
from spider_race.features.accounts.service import Accounts
from spider_race.features.fair_play import queries as holds
from spider_race.features.fair_play.past import PastResults
from spider_race.features.moderation import queries, reports
from spider_race.features.moderation.checks import require_sound
from spider_race.features.moderation.queries import AdminCommand, Origin
from spider_race.features.tournaments.service import Tournaments
from spider_race.refusal import Refusal, RefusedError
from spider_race.rooms.rooms import Rooms
from spider_race.runtime.clock import Clock
from spider_race.runtime.ids import new_invite
from spider_race.store.database import Database, Write
from spider_race.store.exports import Exports
from spider_race.store.facts import Facts, PlayerDeleted, VerdictChanged
from spider_race.store.jobs import waiting_jobs
from spider_race.store.players import existing_player
from spider_race.store.transactions import Transactions

log = logging.getLogger(__name__)


class Moderation:
    def __init__(
        self,
        database: Database,
        transactions: Transactions,
        facts: Facts,
        rpc: Rpc,
        rooms: Rooms,
        accounts: Accounts,
        tournaments: Tournaments,
        past: PastResults,
        exports: Exports,
        jobs: Jobs,
        clock: Clock,
    ) -> None:
        self._database = database
        self._transactions = transactions
        self._facts = facts
        self._rooms = rooms
        self._accounts = accounts
        self._tournaments = tournaments
        self._past = past
        self._jobs = jobs
        self._clock = clock
        self._close_room = rpc.on_owner(self._close_room_here)
        exports.add("reports_made", reports.REPORTS)
        facts.subscribe(PlayerDeleted, lambda fact: reports.forgotten_reports(fact.player_id))
        jobs.handle(AdminCommand, self._run_stored)

    async def run(self, command: AdminCommand, origin: Origin) -> None:
        kind, player, detail = astuple(command)
        await require_sound(self._database, command)
        writes = await self._carry_out(command)
        entry = queries.logged(origin, kind, player, detail, self._clock.wall())
        await self._transactions.commit(*writes, entry)
        self._jobs.look_soon()
        log.info("Done: %s%s.", kind, f" player {player}" if player else "")

    async def _run_stored(self, command: AdminCommand) -> list[Write]:
        """It waits for earlier commands about its player, so that no lift precedes its ban."""
        waiting = await waiting_jobs(self._database, AdminCommand)
        if next(each for each in waiting if each.player == command.player) != command:
            raise RefusedError(Refusal.UNAVAILABLE)
        with suppress(RefusedError):  # the player may be gone by now
            await self.run(command, "command")
        return []

    async def _carry_out(self, command: AdminCommand) -> list[Write]:
        """Returns the statements that the caller must still commit."""
        kind, player, detail = astuple(command)
        match kind:
            case "strike":
                struck = queries.struck_result(detail, player), holds.decided(detail, player)
                return [*struck, *self._verdict_on(player, detail)]
            case "release":
                return [*holds.released(detail, player), *self._verdict_on(player, detail)]
            case "dismiss":
                return [reports.dealt_with(player, detail)]
            case "check":
                return [self._past.begin_check()]
            case "close_room":
                await self._close_room(detail)
            case "close_tournament":
                await self._tournaments.close(detail)
            case _:
                return await self._change_player(command)
        return []

    async def _change_player(self, command: AdminCommand) -> list[Write]:
        player = await existing_player(self._database, command.player)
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
