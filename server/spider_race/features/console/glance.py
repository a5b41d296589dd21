"""The counts on the console's first page, for the site and for each node."""

from dataclasses import dataclass

from msgspec import Struct

from spider_race.cluster.rpc import Rpc
from spider_race.features.fair_play.past import PastResults
from spider_race.features.moderation.recount import Recount
from spider_race.runtime.clock import DAY_MS, Clock
from spider_race.runtime.metrics import Metrics
from spider_race.runtime.settings import Settings
from spider_race.store.database import Database
from spider_race.store.jobs import waiting_jobs

_COUNTS = """
    SELECT (SELECT count(*) FROM player_states WHERE NOT deleted) AS players,
           (SELECT count(*) FROM races WHERE run IS NOT NULL) AS races_now,
           (SELECT count(*) FROM races WHERE ended_at >= $1) AS races_in_a_day,
           (SELECT count(*) FROM tournaments WHERE ended_at IS NULL) AS tournaments,
           (SELECT count(*) FROM pool) AS deals_ready,
           (SELECT count(*) FROM jobs) AS jobs
"""


class NodeGlance(Struct):
    sockets: int
    rooms: int
    outages: int
    faults: int


class Glance(Struct):
    counts: dict[str, int]
    nodes: list[NodeGlance]
    fair_play: bool
    is_checking_past: bool
    is_recounting: bool


@dataclass
class Glances:
    database: Database
    past: PastResults
    metrics: Metrics
    settings: Settings
    rpc: Rpc
    clock: Clock

    def __post_init__(self) -> None:
        self._at_every_node = self.rpc.on_every_node(self._at_this_node)

    async def take(self) -> Glance:
        (counts,) = await self.database.fetch(_COUNTS, self.clock.wall() - DAY_MS)
        return Glance(
            counts=dict(counts),
            nodes=await self._at_every_node(),
            fair_play=self.settings.fair_play,
            is_checking_past=await self.past.is_being_checked(),
            is_recounting=bool(await waiting_jobs(self.database, Recount)),
        )

    async def _at_this_node(self) -> NodeGlance:
        shown = self.metrics.sockets, self.metrics.rooms, self.metrics.outages, self.metrics.faults
        samples = ([s for family in each.collect() for s in family.samples] for each in shown)
        totals = (sum(s.value for s in each if not s.name.endswith("_created")) for each in samples)
        return NodeGlance(*map(int, totals))
