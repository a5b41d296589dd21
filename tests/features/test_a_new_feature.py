"""A feature is its own code, its tables and an entry in the list: here, one that uses each seam.

Two duellists play the same deal in rooms of their own, from a set time. A stored job gives each a
medal afterwards.
"""

from dataclasses import dataclass

import pytest

from spider_race.app import FEATURES
from spider_race.cluster.jobs import Jobs
from spider_race.protocol.answers import RoomLink
from spider_race.race.deal import Deal
from spider_race.race.kind import Kind, Seal
from spider_race.race.names import Player
from spider_race.race.options import Options
from spider_race.rooms.opening import Opening
from spider_race.rooms.rooms import Rooms
from spider_race.runtime.clock import Clock
from spider_race.store.database import statement
from spider_race.store.facts import Facts, RaceFinished
from spider_race.store.jobs import Job, add_job
from spider_race.web.feature import Feature
from spider_race.web.routes import Routes
from tests.support.client import eventually
from tests.support.clocks import ManualClock
from tests.support.site import Site

DELAY_MS = 90_000  # longer than an idle room stays in memory


@dataclass(frozen=True)
class Duel(Kind):
    name = "duel"

    number: int = 0

    def seal(self, suits):
        return Seal(f"duel {self.number}", until=0)


class Award(Job, frozen=True):
    name = "award"

    race: str


class Duels:
    def __init__(self, facts: Facts, jobs: Jobs):
        facts.subscribe(RaceFinished, self._on_finish)
        jobs.handle(Award, self._award)

    def _on_finish(self, fact):
        return [add_job(Award(fact.race.id))] if isinstance(fact.race.kind, Duel) else []

    async def _award(self, job):
        return [statement("INSERT INTO medals VALUES ($1)", job.race)]


routes = Routes()


@routes.post("/duel")
async def enter_duel(rooms: Rooms, clock: Clock, player: Player) -> RoomLink:
    deal, starts_at = Deal.of_seed("duel", 1).tried(None), clock.wall() + DELAY_MS
    options = Options(seats=1, countdown_s=0)
    live = rooms.open(Opening(Duel(number=7), options, [player], deal, starts_at=starts_at))
    await live.stored()
    return RoomLink(live.room.id)


@pytest.fixture
async def duel(aiohttp_server, db):
    features = [*FEATURES, Feature(services=[Duels], routes=routes, kinds=[Duel])]
    site = await Site(aiohttp_server, db, ManualClock(), features=features).start()
    await site.database.commit([statement("CREATE TABLE medals (race TEXT)")])
    duellists = await site.player("Ann"), await site.player("Bo")
    for player in duellists:
        player.room = (await player.api("/duel", {}))["room"]
    return site, *duellists


async def test_its_rooms_begin_at_their_time_through_a_restart_with_nobody_there(duel):
    site, ann, bo = duel
    await site.restart(outage_ms=1000)
    await ann.enter(ann.room)
    assert (await ann.ask("ready"), ann.state["room"]["phase"]) == (None, "lobby")
    site.clock.advance(DELAY_MS - 2000)
    await ann.catch_up()  # by now, idle rooms have been unloaded
    site.clock.advance(6000)
    states = [await player.enter(player.room) for player in (ann, bo)]
    assert [state["clock_ms"] for state in states] == [5000, 5000]
    assert ann.columns == bo.columns
    assert (ann.state["room"]["kind"], await ann.ask("leave")) == ("duel", "only_seat")


async def test_their_deal_is_sealed_until_the_last_has_finished_and_each_job_is_done_once(duel):
    site, ann, bo = duel
    site.clock.advance(DELAY_MS)
    await ann.enter(ann.room)
    await ann.ask("resign")
    race = f"/races/{ann.state['room']['race']}"
    assert "cards" not in await ann.api(race)
    assert await ann.refusal(f"{race}/practice", {}) == (409, "sealed")
    await bo.enter(bo.room)
    await bo.ask("resign")
    assert "cards" in await ann.api(race)
    await site.restart()

    async def medals_once_done():
        is_done = not await site.database.fetch("SELECT 1 FROM jobs")
        return is_done and await site.database.fetch("SELECT * FROM medals")

    assert len(await eventually(medals_once_done)) == 2


async def test_its_route_and_answer_are_described(duel):
    _, ann, _ = duel
    operation = (await ann.api("/openapi.json"))["paths"]["/duel"]["post"]
    schema = operation["responses"]["200"]["content"]["application/json"]["schema"]
    assert schema == {"$ref": "#/components/schemas/RoomLink"}
