"""A tournament that repeats. The clock starts at noon UTC on 15 June, an hour before the first."""

from datetime import datetime

import pytest
from icalendar import Calendar

from tests.support.client import eventually
from tests.support.daily import HOUR, MINUTE
from tests.support.outcomes import finish, text_at
from tests.support.tournaments import Cup, make_cup

FIRST = "2030-06-15T13:00Z"


async def series(site, repeat="weekly"):
    return await make_cup(site.url, "Ann", "Bo", starts_at=FIRST, repeat=repeat, rounds=1)


async def next_of(cup):
    return Cup(cup.host, {"id": (await cup.view())["next"], "invite": cup.invite})


async def play_out(site, cup):
    site.clock.advance(HOUR)
    await cup.sit_down()
    await finish(site, *cup.entrants)
    await cup.reaches("finished")
    return await next_of(cup)


async def skip(cup):
    await cup.post("cancel", repeats=True)
    return await next_of(cup)


async def starts_at(cup, moment):
    shown = (await cup.view())["options"]["starts_at"]
    return datetime.fromisoformat(shown) == datetime.fromisoformat(moment)


async def once_due(site, cup):
    async def is_no_longer_scheduled():
        site.clock.advance(100)
        view = await cup.view()
        return view["phase"] != "scheduled" and view

    return await eventually(is_no_longer_scheduled)


async def test_the_weeks_link_both_ways(any_site):
    first = await series(any_site)
    second = await skip(first)
    third = await skip(second)
    await any_site.restart()
    views = [await cup.view() for cup in (first, second, third)]
    links = [(view["previous"], view["next"]) for view in views]
    assert links == [(None, second.id), (first.id, third.id), (second.id, None)]


async def test_a_listed_week_does_not_link_to_an_unlisted_one(site):
    second = await skip(await series(site))
    await second.post("options", listed=True)
    assert (await second.view(site.stranger()))["previous"] is None


async def test_a_newcomers_invite_takes_them_into_the_next_one(site):
    second, newcomer = await play_out(site, await series(site)), await site.player()
    assert (await second.view(newcomer))["access"]["needs_invite"] is True
    assert await second.refusal("join", newcomer) == "needs_invite"
    assert (await second.post("join", newcomer, invite=second.invite))["you"]


@pytest.mark.parametrize("weeks_later", [1, 2])
async def test_regulars_keep_their_way_in_when_the_invite_is_renewed(any_site, weeks_later):
    first = await series(any_site)
    ann, bo = first.entrants
    later = await play_out(any_site, first)
    if weeks_later == 2:
        later = await skip(later)
    await later.post("renew-invite")
    assert (await later.post("join", ann))["you"]
    assert (await later.view(bo))["access"]["needs_invite"] is False
    assert (await later.post("join", bo, invite=first.invite))["you"]
    assert await later.refusal("join", await any_site.player(), invite=first.invite)


async def test_one_whom_the_host_has_removed_is_no_regular(any_site):
    first = await series(any_site)
    ann = first.entrants[0]
    second = await skip(first)
    await second.post("join", ann)
    await second.post("remove", player=ann.id)
    assert await (await skip(second)).refusal("join", ann) == "needs_invite"


async def test_one_week_can_be_changed_alone(any_site):
    cup = await series(any_site)
    await cup.post("options?only_this=true", starts_at="2030-06-16T18:00Z", hints=0)
    assert await starts_at(cup, "2030-06-16T18:00Z")
    await any_site.restart()
    following = await skip(cup)
    assert await starts_at(following, "2030-06-22T13:00Z")
    assert [(await each.view())["options"]["hints"] for each in (cup, following)] == [0, 3]


async def test_a_later_change_to_all_weeks_leaves_the_moved_one_moved(site):
    cup = await series(site)
    await cup.post("options?only_this=true", starts_at="2030-06-16T18:00Z")
    await cup.post("options", hints=1)
    assert await starts_at(cup, "2030-06-16T18:00Z")
    following = await skip(cup)
    assert await starts_at(following, "2030-06-22T13:00Z")
    assert [(await each.view())["options"]["hints"] for each in (cup, following)] == [1, 1]


async def test_one_week_alone_cannot_change_how_the_series_repeats(site):
    cup = await series(site)
    status, _ = await cup.host.refusal(f"{cup.path}/options?only_this=true", {"repeat": "daily"})
    assert status == 400


async def test_the_calendar_file_has_a_moved_week_as_an_exception(two_doors):
    here, there = two_doors
    cup = await make_cup(here.url, starts_at=FIRST, repeat="weekly", time_zone="Europe/Berlin")
    await cup.post("options?only_this=true", starts_at="2030-06-16T18:00Z")
    _, text = await text_at(there.stranger(), f"/api/v1{cup.path}/calendar.ics")
    usual, moved = Calendar.from_ical(text).walk("VEVENT")
    assert usual.start == moved["recurrence-id"].dt == datetime.fromisoformat(FIRST)
    assert moved.start == datetime.fromisoformat("2030-06-16T18:00Z")
    assert (moved["uid"], "rrule" in usual, "rrule" in moved) == (usual["uid"], True, False)


async def test_a_plain_change_holds_for_the_later_weeks(site):
    cup = await series(site)
    await cup.post("options", starts_at="2030-06-16T18:00Z", hints=0)
    following = await skip(cup)
    assert await starts_at(following, "2030-06-23T18:00Z")
    assert (await following.view())["options"]["hints"] == 0


@pytest.mark.parametrize(
    ("late_min", "outcome"), [(14, ("running", None)), (16, ("cancelled", "missed"))]
)
async def test_one_that_is_more_than_a_quarter_of_an_hour_late_is_missed(site, late_min, outcome):
    cup = await series(site, repeat=None)
    await site.restart(outage_ms=HOUR + late_min * MINUTE)
    view = await once_due(site, cup)
    assert (view["phase"], view["cancelled_by"]) == outcome


@pytest.mark.parametrize("days", [2, 5])
async def test_a_series_goes_on_after_an_outage(any_site, days):
    cup = await series(any_site, repeat="daily")
    await any_site.restart(outage_ms=days * 24 * HOUR)
    assert (await once_due(any_site, cup))["cancelled_by"] == "missed"
    following = await next_of(cup)
    assert (await following.view())["phase"] == "scheduled"
    assert await starts_at(following, f"2030-06-{15 + days}T13:00Z")
