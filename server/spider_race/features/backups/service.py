"""The coordinator runs `spider-race backup` as a process of its own, so that no race waits."""

import asyncio
import logging
import os
import sys
from datetime import UTC, datetime
from pathlib import Path
from subprocess import DEVNULL, PIPE

from msgspec import Struct

from spider_race.rooms.peers import COORDINATOR, Peers
from spider_race.runtime.clock import Clock
from spider_race.runtime.settings import Settings
from spider_race.runtime.tasks import Tasks
from spider_race.store.database import Database, statement, upsert
from spider_race.store.transactions import Transactions
from spider_race.web.site_rules import CurrentRules

log = logging.getLogger(__name__)

LOOK_EVERY_MS = 60_000
RETRY_AFTER_MS = 15 * 60_000
_HOUR_MS = 3_600_000
_NAME = "scheduled-%Y-%m-%d-%H%M%S.db"
_ANY_NAME = "scheduled-????-??-??-??????.db"
# The latest that was made stays, however many have failed since.
_FORGET = "DELETE FROM backups WHERE problem IS NOT NULL OR $1"


class Backup(Struct):
    made_at: int
    file: str
    problem: str | None


class Backups:
    def __init__(
        self,
        database: Database,
        transactions: Transactions,
        rules: CurrentRules,
        peers: Peers,
        settings: Settings,
        tasks: Tasks,
        clock: Clock,
    ) -> None:
        self.folder = Path(settings.backup_dir).expanduser().absolute()
        self._database = database
        self._transactions = transactions
        self._rules = rules
        self._peers = peers
        self._address = settings.db
        self._clock = clock
        tasks.every(LOOK_EVERY_MS, "backups", self._make_if_due)

    async def latest(self) -> list[Backup]:
        """The latest try, and before it the latest that was made if that try failed."""
        rows = await self._database.fetch("SELECT * FROM backups ORDER BY made_at DESC")
        return [Backup(row["made_at"], row["file"], row["problem"]) for row in rows]

    async def _make_if_due(self) -> None:
        rules = await self._rules.get()
        if rules.backup_every_h is None or not await self._peers.claim_free([COORDINATOR]):
            return
        wall = self._clock.wall()
        for last in (await self.latest())[:1]:
            pause_ms = RETRY_AFTER_MS if last.problem else rules.backup_every_h * _HOUR_MS
            if wall < last.made_at + pause_ms:
                return
        name = datetime.fromtimestamp(wall / 1000, UTC).strftime(_NAME)
        try:
            problem = await self._save(self.folder / name)
            if problem is None:
                await asyncio.to_thread(self._keep_only, rules.backups_kept)
        except OSError as error:
            problem = f"{self.folder}: {error.strerror}."
        if problem:
            log.warning("A scheduled backup failed. %s", problem)
        note = statement(upsert("backups", "made_at", "file, problem"), wall, name, problem)
        await self._transactions.commit(statement(_FORGET, problem is None), note)

    async def _save(self, file: Path) -> str | None:
        """Gives what went wrong."""
        await asyncio.to_thread(self.folder.mkdir, mode=0o700, parents=True, exist_ok=True)
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", "spider_race", "backup", str(file)),
            # Not as an argument, where anybody could read its password.
            env=os.environ | {"SPIDER_RACE_DB": self._address},
            stdout=DEVNULL,
            stderr=PIPE,
        )
        try:
            _, errors = await process.communicate()
        finally:
            if process.returncode is None:
                process.terminate()
        if process.returncode == 0:
            return None
        return errors.decode(errors="replace").strip().rpartition("\n")[2] or "It was stopped."

    def _keep_only(self, count: int) -> None:
        for file in sorted(self.folder.glob(_ANY_NAME))[:-count]:
            file.unlink()
