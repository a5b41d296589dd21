"""Carries out the operator's commands. The server does it, so that rooms in memory follow."""

import logging
from contextlib import suppress

from spider_race.features.accounts.service import Accounts
from spider_race.features.moderation import queries
from spider_race.refusal import RefusedError
from spider_race.rooms.peers import COORDINATOR, Peers
from spider_race.runtime.outages import OutageError
from spider_race.runtime.tasks import Tasks
from spider_race.store.database import Database
from spider_race.store.facts import Facts, ResultStruck
from spider_race.store.players import Player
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
        accounts: Accounts,
        tasks: Tasks,
    ) -> None:
        self._database = database
        self._transactions = transactions
        self._facts = facts
        self._peers = peers
        self._accounts = accounts
        self._tasks = tasks
        # Players for whom a command has failed. Their later ones wait for the next start, so that
        # none is carried out before an earlier one.
        self._held_up: set[str] = set()
        tasks.every(COMMANDS_EVERY_MS, "admin commands", self._run_open_commands)

    async def _run_open_commands(self) -> None:
        if not await self._peers.claim_free([COORDINATOR]):
            return
        for command in await queries.open_commands(self._database):
            if command.player in self._held_up:
                continue
            try:
                await self._run(command)
            except OutageError:
                raise
            except Exception as error:
                self._tasks.report("admin commands", error)
                self._held_up.add(command.player)

    async def _run(self, command: queries.AdminCommand) -> None:
        with suppress(RefusedError):  # the player may be gone by now
            await self._carry_out(command)
        await self._transactions.commit(queries.done_command(command))
        log.info("Done: %s player %s.", command.kind, command.player)

    async def _carry_out(self, command: queries.AdminCommand) -> None:
        match command.kind:
            case "strike":
                struck = ResultStruck(command.detail, command.player)
                writes = queries.struck_result(*struck), *self._facts.publish(struck)
                await self._transactions.commit(*writes)
            case "rename":
                await self._accounts.rename(await self._player_of(command), command.detail)
            case "ban":
                await self._accounts.ban(await self._player_of(command))
            case "unban":
                await self._accounts.lift_ban(await self._player_of(command))
            case unknown:
                raise ValueError(f"There is no admin command {unknown!r}.")

    async def _player_of(self, command: queries.AdminCommand) -> Player:
        return await self._accounts.by_id(command.player)
