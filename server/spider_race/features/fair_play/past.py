"""Checks the stored races that were never checked, oldest first, when the operator asks."""

from dataclasses import dataclass

from spider_race.cluster.jobs import Jobs
from spider_race.features.fair_play import queries
from spider_race.features.fair_play.refusals import FairPlayRefusal
from spider_race.features.fair_play.service import FairPlay
from spider_race.race.kind import Kinds
from spider_race.refusal import RefusedError
from spider_race.runtime.clock import DAY_MS, Clock
from spider_race.runtime.settings import Settings
from spider_race.store.database import Database, Write
from spider_race.store.jobs import Job, add_job, waiting_jobs
from spider_race.store.json_text import rules_in
from spider_race.store.races import RaceLoader
from spider_race.store.transactions import Transactions

POSITIONS_KEPT_MS = 3 * DAY_MS
_SWEEP_EVERY_MS = 3_600_000
_RACES_AT_ONCE = 100


class CheckPast(Job, frozen=True):
    name = "check the past"


@dataclass
class PastResults:
    database: Database
    transactions: Transactions
    fair_play: FairPlay
    loader: RaceLoader
    kinds: Kinds
    jobs: Jobs
    settings: Settings
    clock: Clock

    def __post_init__(self) -> None:
        if self.settings.fair_play:
            self.jobs.handle(CheckPast, self._check_all)
        self.jobs.every(_SWEEP_EVERY_MS, "old positions", self._forget_positions, at_start=False)

    def begin_check(self) -> Write:
        if not self.settings.fair_play:
            raise RefusedError(FairPlayRefusal.FAIR_PLAY_IS_OFF)
        return add_job(CheckPast())

    async def is_being_checked(self) -> bool:
        return bool(await waiting_jobs(self.database, CheckPast))

    async def _check_all(self, _: CheckPast) -> list[Write]:
        """Checks each race in a commit of its own, so that a restart goes on where this stopped."""
        after = -1, ""
        while rows := await queries.finished_after(self.database, after, _RACES_AT_ONCE):
            after = rows[-1]["ended_at"], rows[-1]["id"]
            for row in rows:
                kind, _options = rules_in(row["options"], self.kinds)
                if kind.is_among_strangers and not row["is_checked"]:
                    await self._check(row["id"])
        return []

    async def _check(self, race_id: str) -> None:
        race = (await self.loader.load([race_id]))[race_id]
        writes = [
            *self.fair_play.quick_checks(race, is_past=True),
            *await self.fair_play.weigh_luck(race_id),
        ]
        await self.transactions.commit(*writes)

    async def _forget_positions(self) -> None:
        if not await self.is_being_checked():
            before = self.clock.wall() - POSITIONS_KEPT_MS
            while await queries.has_old_positions(self.database, before):
                await self.transactions.commit(queries.delete_old_positions(before))
