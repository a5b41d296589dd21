"""Builds every stored sum anew from the results. Running it twice does no harm."""

from dataclasses import dataclass

from spider_race.cluster.jobs import Jobs
from spider_race.store.database import Database, Write
from spider_race.store.facts import Facts, ResultChanged
from spider_race.store.jobs import Job, add_job
from spider_race.store.players import lock_player, players_after, renew_look
from spider_race.store.transactions import Transactions

_PLAYERS_PER_JOB = 50


class Recount(Job, frozen=True):
    """Recounts some players and adds a job for the next ones, so a restart loses no progress."""

    name = "recount"

    after: str = ""  # a player's id


@dataclass
class Recounting:
    database: Database
    transactions: Transactions
    facts: Facts
    jobs: Jobs

    def __post_init__(self) -> None:
        self.jobs.handle(Recount, self._recount_some)

    async def _recount_some(self, job: Recount) -> list[Write]:
        players = await players_after(self.database, job.after, _PLAYERS_PER_JOB)
        for player in players:  # a commit each, so that no move waits long behind one
            await self.transactions.commit(
                *lock_player(player, even_if_deleted=True),
                renew_look(player),
                *self.facts.publish(ResultChanged(player)),
            )
        return [add_job(Recount(players[-1]))] if players else []
