"""Works out each player's analysis once, as a stored job, and remembers it."""

from collections.abc import Sequence
from dataclasses import dataclass

from spider_race.cluster.jobs import Jobs
from spider_race.deals.turns import Claim, Need
from spider_race.deals.workers import Workers
from spider_race.engine.game import Action
from spider_race.features.review.analysis import Analysis, analyse
from spider_race.features.review.queries import (
    ANALYSES,
    delete_analyses,
    load_analysis,
    save_analysis,
)
from spider_race.race.deal import Solution
from spider_race.race.entrant import Status
from spider_race.refusal import Reason, Refusal, RefusedError
from spider_race.rooms.records import Records
from spider_race.runtime.askers import Askers
from spider_race.solver.solve import widths
from spider_race.store.database import Database, Statement
from spider_race.store.exports import Exports
from spider_race.store.facts import Facts, PlayerDeleted
from spider_race.store.jobs import Job
from spider_race.store.timelines import actions_in, load_timeline_text


class ReviewRefusal(Reason):
    ALREADY_WON = "not_allowed", "You won that race, so there is nothing to analyse."


class Analyse(Job, frozen=True):
    name = "analysis"

    race: str
    player: str


@dataclass
class Analyses:
    database: Database
    records: Records
    workers: Workers
    askers: Askers
    jobs: Jobs
    facts: Facts
    exports: Exports

    def __post_init__(self) -> None:
        self.exports.add("analyses", ANALYSES)
        self.jobs.handle(Analyse, self._work_out)
        self.facts.subscribe(PlayerDeleted, lambda fact: [delete_analyses(fact.player_id)])

    async def get(self, race_id: str, player: str) -> Analysis | None:
        """Returns the analysis, or None while it is being worked out. The first call starts it."""
        job = Analyse(race_id, player)
        if await self.jobs.is_under_way(job):
            return None
        if analysis := await load_analysis(self.database, race_id, player):
            return analysis
        race = await self.records.finished_race(race_id)
        own = next((person for person in race.people if person.player == player), None)
        if own is None:
            raise RefusedError(Refusal.NOT_RACING)
        if own.status is Status.WON:
            raise RefusedError(ReviewRefusal.ALREADY_WON)
        await self.jobs.ask_for(job, self.askers.of(player))
        return None

    async def _work_out(self, job: Analyse) -> list[Statement]:
        claim = Claim(await self.jobs.asker_of(job), Need.ANALYSIS)
        deal = (await self.records.finished_race(job.race)).deal
        text = await load_timeline_text(self.database, job.race, job.player)
        actions = await actions_in(text)

        async def solve(line: Sequence[Action], tries_hard: bool) -> Solution | None:
            tries = widths(deal.suits)[1:3] if tries_hard else widths(deal.suits)[:1]
            return await self.workers.solve(claim, deal.cards, tries, line)

        analysis = await analyse(actions, deal.solution, solve)
        return [save_analysis(job.race, job.player, analysis)]
