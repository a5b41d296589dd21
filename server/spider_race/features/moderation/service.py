"""Carries out the operator's commands. The server does it, so that rooms in memory follow."""

import logging
from contextlib import suppress

from spider_race.features.accounts.service import Accounts
from spider_race.features.moderation import queries
from spider_race.refusal import RefusedError
from spider_race.rooms.peers import COORDINATOR, Peers
from spider_race.runtime.tasks import Tasks
from spider_race.store.database import Database
from spider_race.store.facts import Facts, ResultStruck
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
        tasks.every(COMMANDS_EVERY_MS, "admin commands", self._run_open_commands)

    async def _run_open_commands(self) -> None:
        if not await self._peers.claim_free([COORDINATOR]):
            return
        for command in await queries.open_commands(self._database):
            with suppress(RefusedError):  # the player may be gone by now
                await self._run(command)
            await self._transactions.commit(queries.done_command(command))
            log.info("Done: %s player %s.", command.kind, command.player)

    async def _run(self, command: queries.AdminCommand) -> None:
        if command.kind == "strike":
            struck = ResultStruck(command.detail, command.player)
            await self._transactions.commit(
                queries.struck_result(*struck), *self._facts.publish(struck)
            )
            return
        player = await self._accounts.by_id(command.player)
        if command.kind == "rename":
            await self._accounts.rename(player, command.detail)
        else:
            await self._accounts.ban(player, banned=command.kind == "ban")
