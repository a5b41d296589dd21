"""What tournaments offer to clubs. A stand-in feature keeps some players out."""

from dataclasses import dataclass

import pytest

from spider_race.app import FEATURES
from spider_race.features.tournaments import listings, queries
from spider_race.features.tournaments.service import Tournaments
from spider_race.refusal import Refusal, RefusedError
from spider_race.web.feature import Feature
from tests.support.clocks import ManualClock
from tests.support.clubs import make_club
from tests.support.console import jobs_done
from tests.support.outcomes import club_cup, finish, rule
from tests.support.site import Site

WEEKLY = {"starts_at": "2030-06-15T13:00Z", "repeat": "weekly"}


@pytest.fixture
def kept_out():
    return set()


@pytest.fixture
async def club(aiohttp_server, db, kept_out):
    async def check(club_id, player_id):
        if (club_id, player_id) in kept_out:
            raise RefusedError(Refusal.HOST_ONLY)

    @dataclass
    class Guard:
        tournaments: Tournaments

        def __post_init__(self):
            self.tournaments.guard_entry(check)

    features = (*FEATURES, Feature(services=[Guard]))
    site = await Site(aiohttp_server, db, ManualClock(), features=features).start()
    return await make_club(site, "Ann", "Bo")


async def take_out(club, member):
    await club.site.database.commit(queries.leave_club_tournaments(club.id, member.id))
    await jobs_done(club.site)


async def hosts_on_the_page(club):
    cups = (await club.page())["happenings"]["tournaments"]
    return [each["listing"]["host"] for each in cups]


async def test_one_who_is_taken_out_can_join_again_once_the_guard_lets_them(club, kept_out):
    ann, bo = club.members
    theirs, own = await club_cup(club, ann, ann, bo), await club_cup(club, bo, bo)
    kept_out.add((club.id, bo.id))
    await take_out(club, bo)
    assert (list(await theirs.points()), list(await own.points())) == (["Ann"], ["Bo"])
    assert await theirs.refusal("join", bo, invite=theirs.invite)
    kept_out.clear()
    assert (await theirs.post("join", bo, invite=theirs.invite))["you"]


async def test_the_next_deal_of_a_sprint_is_no_way_back_in(club, kept_out):
    ann, bo = club.members
    cup = await club_cup(club, ann, bo, format="sprint")
    await cup.start()
    kept_out.add((club.id, bo.id))
    await take_out(club, bo)
    club.site.clock.advance(10_000)
    assert await cup.refusal("next", bo) == "host_only"


async def test_the_lift_of_a_ban_is_no_way_back_in(club):
    ann, bo = club.members
    cup = await club_cup(club, ann, ann, bo)
    await rule(club.site, "ban", bo)
    await take_out(club, bo)
    await rule(club.site, "unban", bo)
    assert list(await cup.points()) == ["Ann"]


async def test_a_successor_and_a_rematch_belong_to_the_club_unless_it_was_detached(club):
    ann, bo = club.members
    once = await club_cup(club, ann)
    weekly = [await club_cup(club, host, **WEEKLY) for host in (ann, bo)]
    await club.site.database.commit([queries.detach_from_club(club.id, bo.id)])
    for cup in (once, *weekly):
        await cup.post("cancel", repeats=True)
    await once.post("again")
    assert await hosts_on_the_page(club) == [ann.id, ann.id]


async def test_a_clubs_winners_are_listed(club):
    ann, bo = club.members
    cup = await club_cup(club, ann, ann, bo)
    await cup.start()
    await finish(club.site, bo, ann)
    await cup.reaches("finished")
    (winner,) = await listings.winners_of_club(club.site.database, club.id, 5)
    assert (winner.id, winner.title, winner.player) == (cup.id, "Fridays", bo.id)
