import asyncio

from spider_race.features.tournaments.play import Play
from tests.support.client import eventually
from tests.support.holding import hold_calls
from tests.support.solver import hold_worker
from tests.support.tournaments import deal_of, make_cup, play_to, race_of, verified_record


async def sprint(site, *names, **options):
    cup = await make_cup(site.url, *names, format="sprint", **options)
    await cup.start()
    return cup


async def test_everybody_plays_the_same_deals_at_their_own_pace(any_site):
    site = any_site
    cup = await sprint(site, "Ann", "Bo")
    ann, bo = cup.entrants
    first, first_race = ann.columns[:], race_of(ann)
    assert (bo.columns, bo.room != ann.room) == (first, True)
    await play_to(site, ann)
    assert await cup.points() == {"Ann": 10, "Bo": 0}
    await cup.next_deal(ann)
    second = ann.columns[:]
    assert second != first
    await play_to(site, ann, cleared=1)

    await play_to(site, bo, cleared=2)
    await bo.play("undo")
    site.clock.advance(9999)
    assert await bo.refusal(f"{cup.path}/next", {}) == (403, "next_too_soon")
    site.clock.advance(1)
    left = race_of(bo)
    await cup.next_deal(bo)
    assert bo.columns == second
    late = await cup.join("Late")
    await cup.sit_down(late)
    assert late.columns == first

    site.clock.advance(590_000)
    await cup.reaches("finished")
    assert await cup.points() == {"Ann": 11, "Bo": 2, "Late": 0}
    assert (await verified_record(ann, first_race))["standings"][0]["status"] == "won"
    for path, at_ms in ((left, 10_000), (race_of(ann), 600_000), (race_of(late), 590_000)):
        (event,) = (await verified_record(ann, path))["events"]
        assert (event["type"], event["time_ms"]) == ("resign", at_ms)
    assert await cup.refusal("next", ann) == "no_sprint_runs"
    assert await cup.refusal("join", cup.host) == "tournament_over"


async def test_no_move_counts_after_the_end_however_late_the_rooms_are_ended(any_site, monkeypatch):
    site = any_site
    cup = await sprint(site, "Ann")
    site.clock.advance(10_000)
    late = await cup.join("Late")  # whose room's own limit is ten seconds after the sprint's
    await cup.sit_down(late)
    released = hold_calls(monkeypatch, Play, "follow")
    site.clock.advance(590_000)
    reason = await late.ask("deal", seq=1)
    released.set()
    assert reason == "play_over"
    await cup.reaches("finished")


async def test_equal_points_are_parted_by_progress_and_then_by_time(site):
    cup = await sprint(site, "Idle", "Later", "Sooner", "Further", "Idle too")
    _, later, sooner, further, _ = cup.entrants
    for entrant, hidden in ((sooner, 43), (later, 43), (further, 41)):
        site.clock.advance(4000)
        await play_to(site, entrant, hidden=hidden)
    await cup.next_deal(further)
    names = ["Further", "Sooner", "Later", "Idle", "Idle too"]
    assert await cup.places() == list(zip((1, 2, 3, 4, 4), names, strict=True))


async def test_resigning_is_no_way_round_the_ten_seconds_and_only_next_advances(site):
    cup = await sprint(site, "Ann")
    (ann,) = cup.entrants
    await ann.ask("resign")
    assert await cup.refusal("next", ann) == "next_too_soon"
    site.clock.advance(10_000)
    assert (await cup.view(ann))["you"]["deal"] == 1
    await cup.next_deal(ann)
    assert (await cup.view(ann))["you"]["room"] == ann.room


async def test_asking_twice_to_leave_one_deal_skips_none(site):
    cup = await sprint(site, "Ann")
    (ann,) = cup.entrants
    site.clock.advance(10_000)
    answers = await asyncio.gather(*(cup.post("next", ann, after=ann.room) for _ in range(3)))
    site.clock.advance(10_000)
    assert answers == [await cup.post("next", ann, after=ann.room)] * 3
    assert (await cup.view(ann))["you"]["deal"] == 2


async def test_deals_are_ready_ahead_of_the_leader(site, monkeypatch):
    cup = await sprint(site, "Ann")
    (ann,) = cup.entrants

    async def has_four():
        return len(await site.database.fetch("SELECT 1 FROM tournament_deals")) == 4

    await eventually(has_four)
    released, seeds = hold_worker(monkeypatch), set()
    for _ in range(3):
        site.clock.advance(10_000)
        await cup.next_deal(ann)
        seeds.add((await deal_of(site, ann)).seed)
    released.set()
    assert len(seeds) == 3


async def test_the_countdown_is_not_taken_from_the_playing_time(site):
    cup = await make_cup(site.url, "Ann", format="sprint", countdown_s=5, time_limit_s=10)
    await cup.post("start")
    await cup.room_of(cup.entrants[0])
    site.clock.advance(2000)
    late = await cup.join("Late")
    assert (await late.enter(await cup.room_of(late)))["clock_ms"] == -3000
    site.clock.advance(12_999)
    await late.phase("running")
    assert await late.play("deal")
    site.clock.advance(1)
    await cup.reaches("finished")
