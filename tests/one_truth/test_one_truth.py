"""After any steps, every route that shows a result or a name agrees with one plain model.

`make test-model` sets MODEL_RUNS. Then it runs on each kind of site, from MODEL_SEED or by chance.
"""

import os
import random
from pprint import pformat

import aiohttp
import pytest
from hypothesis import HealthCheck, assume, given, seed, settings
from hypothesis import strategies as st

from tests.one_truth.readers.routes import NOT_READ, READERS, circles
from tests.one_truth.reading import Answers, disagreements
from tests.one_truth.steps import STEPS, fill, make_step
from tests.one_truth.world import World
from tests.support.clocks import ManualClock
from tests.support.cluster import two_sites
from tests.support.site import Site
from tests.support.solver import reuse_searches

IS_LONG = "MODEL_RUNS" in os.environ
RUNS = int(os.environ.get("MODEL_RUNS", 1))
SEED = int(os.environ.get("MODEL_SEED") or (random.randrange(10**6) if IS_LONG else 1))
MOST_TOLD = 8


def test_every_route_is_read_or_shows_no_result_or_name(site):
    routes = {each.resource.canonical for each in site.app.router.routes() if each.method == "GET"}
    assert routes == READERS.keys() | NOT_READ.keys()
    assert not READERS.keys() & NOT_READ.keys()


async def disagreements_with(model, world, answers):
    found = []
    usual_holes = {"suits": 1, "club_id": world.club["id"], "invite": world.club["invite"]}
    for route, reader in READERS.items():
        for reading in reader(model):
            path = route.format(**usual_holes | reading.holes) + reading.query
            viewer = reading.viewer or "a stranger"
            for where, expected, got in disagreements(
                reading, *await answers.to(path, reading.viewer)
            ):
                found.append(
                    f"{reader.__name__}: GET {path} as {viewer}, at {where}\n"
                    f"  model:  {pformat(expected, width=160)}\n  server: {pformat(got, width=160)}"
                )
    return found


async def read_everything(world):
    """Keeps the models with which every route agrees."""
    listed_room = circles(world.model, "room")[0]  # is listed only while somebody is in it
    async with aiohttp.ClientSession() as session, world.seated(listed_room.id, world.model.host):
        answers = Answers(world, session)
        found = [await disagreements_with(model, world, answers) for model in world.models]
    if fewest := min(found, key=len):
        raise AssertionError("\n".join([f"{len(fewest)} disagreements:", *fewest[:MOST_TOLD]]))
    world.models = [model for model, each in zip(world.models, found, strict=True) if not each]


async def run(sites, steps, dice):
    """Returns how many of the steps could be made."""
    world, made = World(sites, dice), 0
    await world.open()
    try:
        await fill(world)
        await read_everything(world)
        for step in steps:
            if await make_step(world, step):
                made += 1
                await read_everything(world)
    except Exception as error:
        told = [f"With MODEL_SEED={SEED}, after these steps:", *world.story, "", str(error)]
        raise AssertionError(world.readable("\n".join(told))) from error
    finally:
        for site in sites:
            await site.stop()
    return made


@pytest.fixture(params=["sqlite", "postgres", "two nodes"] if IS_LONG else ["sqlite"])
def open_sites(request, aiohttp_server, tmp_path_factory, monkeypatch):
    """Starts the nodes of a new, empty site."""
    postgres = request.param != "sqlite" and request.getfixturevalue("postgres")
    nats = request.param == "two nodes" and request.getfixturevalue("nats")

    async def start():
        reuse_searches(monkeypatch)  # each run gets the same deals, which are solved by now
        db = await postgres.new_database() if postgres else tmp_path_factory.mktemp("run") / "db"
        if nats:
            return await two_sites(aiohttp_server, db, nats, fair_play=True)
        return [await Site(aiohttp_server, str(db), ManualClock(), fair_play=True).start()]

    return start


def draw_runs():
    """The order of each run's steps, and the dice that choose whom they are about."""
    runs = []

    @seed(SEED)
    @settings(max_examples=RUNS, database=None, suppress_health_check=list(HealthCheck))
    @given(st.permutations(STEPS))
    def draw(steps):
        # Hypothesis begins with orders that are hardly shuffled.
        assume(sum(a == b for a, b in zip(steps, STEPS, strict=True)) < len(STEPS) / 4)
        runs.append((steps, random.Random(f"{SEED} {steps}")))

    draw()
    return runs


async def test_every_route_agrees_with_the_model(open_sites, capsys):
    """A run takes seconds, which is too long for shrinking. So a failure tells all its steps."""
    made = [await run(await open_sites(), steps, dice) for steps, dice in draw_runs()]
    assert made
    if IS_LONG:
        with capsys.disabled():
            print(f" {sum(made)} steps in {len(made)} runs, from MODEL_SEED={SEED}")
