"""Starts and stops the parts of one generation, in the right order."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass

from spider_race.deals.pool import Pool
from spider_race.rooms.channels import Channels
from spider_race.rooms.connection import Close
from spider_race.rooms.peers import CutOffError, Peers, Services
from spider_race.rooms.rooms import Rooms
from spider_race.runtime.outages import OutageError
from spider_race.runtime.settings import Settings
from spider_race.runtime.tasks import Tasks
from spider_race.store.database import Database
from spider_race.store.journal import Journal
from spider_race.store.site_rules import CurrentRules

log = logging.getLogger(__name__)

_LAST_COMMIT_S = 1
_CHECK_EVERY_S = 0.5


@dataclass
class Generation:
    """One stretch of serving: from a start, until a stop or a failed commit."""

    settings: Settings
    database: Database
    journal: Journal
    peers: Peers
    services: Services
    pool: Pool
    rules: CurrentRules
    rooms: Rooms
    channels: Channels
    tasks: Tasks

    def __post_init__(self) -> None:
        # In a cluster the other nodes go on, so to a player a failure is only a reconnect.
        self._close_on_failure = Close.RESTARTING if self.settings.nats else Close.TRY_AGAIN
        self._vital: list[asyncio.Task[None]] = []  # if one of these ends, the generation fails

    async def begin(self) -> None:
        await self.database.open(self.settings.backup_dir)
        self._vital.append(asyncio.create_task(self.journal.keep_committing()))
        await self.peers.join(self.services)
        self._vital.append(asyncio.create_task(self.peers.stay_in_cluster()))
        self._vital.append(asyncio.create_task(self._keep_checking_database()))
        await self.rules.get()  # no room is shown before the refused words are known
        await self.pool.load(self.database)
        await self.rooms.resume()
        self.tasks.start_loops()

    async def until_failure(self) -> None:
        ended, _ = await asyncio.wait(self._vital, return_when=asyncio.FIRST_COMPLETED)
        try:
            ended.pop().result()
        except CutOffError as error:
            log.error("This node is cut off (%s), and gives up its rooms.", error)
        except OutageError as error:
            log.error("The database failed (%s). Races stand still until it is back.", error)
        except Exception:
            log.exception("A commit failed. Every room is loaded anew.")

    async def end(self, *, failed: bool) -> None:
        self.channels.close(self._close_on_failure if failed else Close.RESTARTING)
        await self.tasks.end()
        if self._vital:
            await self.peers.leave()
            with suppress(OutageError, TimeoutError):
                await asyncio.wait_for(self.journal.settled(), _LAST_COMMIT_S)
        for task in self._vital:
            task.cancel()
        await asyncio.gather(*self._vital, return_exceptions=True)
        await self.database.close()

    async def _keep_checking_database(self) -> None:
        """Finds a lost database, which commits may not: SQLite commits even to a deleted file.

        An idle server also makes no commit that could fail.
        """
        while True:
            await asyncio.sleep(_CHECK_EVERY_S)
            await self.database.check()
