from datetime import UTC, datetime, timedelta

from spider_race.features.tournaments.deals import READY_BEFORE_MS
from tests.support.client import eventually
from tests.support.cluster import node, owners, running
from tests.support.tournaments import make_cup

_MANY = 24  # all on one node by chance once in eight million runs


async def test_a_killed_nodes_tournaments_are_shared_out_with_all_who_wait(postgres_db, nats):
    async def owners_of_tournaments():
        return [run for thing, run in (await owners(postgres_db)).items() if "tournament" in thing]

    async def are_taken_over():
        runs = await owners_of_tournaments()
        return len(runs) == _MANY and killed not in runs and runs

    soon = (datetime.now(UTC) + timedelta(milliseconds=READY_BEFORE_MS)).isoformat()
    async with node(postgres_db, nats.url) as first:
        cups = [await make_cup(first.url, "Ann", starts_at=soon) for _ in range(_MANY)]
        (killed,) = set(await owners_of_tournaments())
        async with running(*(node(postgres_db, nats.url) for _ in range(2))) as (second, _):
            await first.kill()
            assert len(set(await eventually(are_taken_over))) == 2
            for cup in cups:
                (ann,) = cup.entrants
                ann.url = second.url
                assert (await cup.view(ann))["you"]["name"] == "Ann"
