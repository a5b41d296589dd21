from datetime import datetime

import aiohttp
import pytest
from icalendar import Calendar

from spider_race.features.tournaments.rules import TournamentRules
from spider_race.features.tournaments.schedule import next_start
from spider_race.runtime.clock import DAY_MS
from tests.support.client import eventually
from tests.support.daily import HOUR, MINUTE
from tests.support.tournaments import Cup, make_cup

IN_AN_HOUR = "2030-06-15T15:00+02:00"


async def stored_phase_becomes(site, cup, phase):
    """Without a request, which would load the tournament."""

    async def has_it():
        site.clock.advance(500)
        sql = "SELECT 1 FROM tournaments WHERE id = $1 AND phase = $2"
        return await site.database.fetch(sql, cup.id, phase)

    await eventually(has_it)


async def latest_of(cup):
    return Cup(cup.host, await cup.host.api("/tournament-invite", {"invite": cup.invite}))


async def test_it_starts_at_its_time_and_runs_to_its_end_with_nobody_there(any_site):
    site = any_site
    cup = await make_cup(site.url, "Ann", "Bo", starts_at=IN_AN_HOUR, rounds=1)
    site.clock.advance(HOUR - 1)
    view = await cup.view()
    assert (view["phase"], view["clock_ms"]) == ("scheduled", -1)
    await site.restart()
    await stored_phase_becomes(site, cup, "running")
    await stored_phase_becomes(site, cup, "finished")


async def test_one_that_was_due_in_a_short_outage_starts_when_the_server_is_back(any_site):
    site = any_site
    cup = await make_cup(site.url, "Ann", "Bo", starts_at=IN_AN_HOUR)
    await site.restart(outage_ms=HOUR + 10 * MINUTE)
    await cup.sit_down()
    assert cup.entrants[0].state["clock_ms"] == 0


async def test_one_that_its_host_never_starts_is_given_up_after_a_week(site):
    cup = await make_cup(site.url, "Ann", "Bo")
    await site.restart(outage_ms=7 * DAY_MS)
    await stored_phase_becomes(site, cup, "cancelled")
    assert (await cup.view())["cancelled_by"] == "never_started"


async def test_a_series_keeps_its_link_and_stops_after_three_empty_ones_in_a_row(any_site):
    site = any_site
    cup = await make_cup(site.url, starts_at=IN_AN_HOUR, repeat="daily", rounds=1)
    site.clock.advance(HOUR)
    for day, names in enumerate(([], ["Alone"], ["Ann", "Bo"], [], [], [])):
        if day:
            previous, cup = cup, await latest_of(cup)
            assert (await previous.view())["next"] == cup.id
            for name in names:
                await cup.join(name)
            site.clock.advance(DAY_MS)
        if len(names) == 2:
            await cup.sit_down()
            for entrant in cup.entrants:
                await entrant.ask("resign")
        view = await cup.reaches("finished" if len(names) == 2 else "cancelled")
        assert view["options"]["starts_at"] == f"2030-06-{15 + day}T15:00:00+02:00"
    assert (view["cancelled_by"], view["next"]) == ("too_few", None)
    assert (await latest_of(cup)).id == cup.id


async def test_a_host_can_skip_one_of_a_series_or_end_it(site):
    cup = await make_cup(site.url, starts_at=IN_AN_HOUR, repeat="weekly")
    await cup.post("cancel", repeats=True)
    cup = await latest_of(cup)
    assert (await cup.view())["options"]["starts_at"] == "2030-06-22T15:00:00+02:00"
    await cup.post("cancel")
    assert (await cup.view())["next"] is None


@pytest.mark.parametrize(
    ("first", "now", "expected"),
    [
        ("2030-03-29T20:00+01:00", "2030-03-30T21:00+01:00", "2030-03-31T20:00+02:00"),
        ("2030-10-25T18:00+00:00", "2030-10-26T21:00+02:00", "2030-10-27T20:00+01:00"),
        # On the 31st there is no half past two. The day after, there is again.
        ("2030-03-30T02:30+01:00", "2030-03-30T03:00+01:00", "2030-03-31T03:30+02:00"),
        ("2030-03-30T02:30+01:00", "2030-03-31T04:00+02:00", "2030-04-01T02:30+02:00"),
    ],
)
def test_a_repeat_keeps_its_local_time_through_summer_time(first, now, expected):
    rules = TournamentRules("Cup", starts_at=first, repeat="daily", time_zone="Europe/Berlin")
    wall = int(datetime.fromisoformat(now).timestamp() * 1000)
    assert datetime.fromisoformat(next_start(rules, first, wall)) == datetime.fromisoformat(
        expected
    )


async def test_the_calendar_file_has_the_time_the_repeat_and_the_lasting_link(site):
    name = "Пятница; END:VEVENT, в восемь"
    cup = await make_cup(
        site.url, "Ann", name=name, starts_at=IN_AN_HOUR, repeat="weekly", time_zone="Europe/Berlin"
    )

    async def event_for(who):
        address = f"{site.url}/api/v1{cup.path}/calendar.ics"
        async with aiohttp.request("GET", address, headers=who.headers) as response:
            calendar = Calendar.from_ical(await response.read())
        assert [zone["tzid"] for zone in calendar.walk("VTIMEZONE")] == ["Europe/Berlin"]
        (event,) = calendar.walk("VEVENT")
        return event

    event = await event_for(cup.entrants[0])
    assert (event["summary"], event["rrule"]["freq"]) == (name, ["WEEKLY"])
    assert event.start == datetime.fromisoformat(IN_AN_HOUR)
    assert event["url"] == f"{site.url}/tj/{cup.invite}"
    assert (await event_for(site.stranger()))["url"] == f"{site.url}/t/{cup.id}"


@pytest.mark.parametrize("zone", ["Etc/Unknown", "GMT+03:00", "+03:00", "UTC+3", ""])
async def test_a_device_whose_zone_has_no_name_can_schedule_a_series(site, zone):
    cup = await make_cup(site.url, starts_at=IN_AN_HOUR, repeat="weekly", time_zone=zone)
    await cup.post("cancel", repeats=True)
    following = (await (await latest_of(cup)).view())["options"]
    assert following["starts_at"] == "2030-06-22T15:00:00+02:00"


async def test_a_calendar_file_fetched_again_updates_its_one_event(any_site):
    cup = await make_cup(any_site.url, starts_at=IN_AN_HOUR, repeat="weekly")

    async def event():
        async with aiohttp.request("GET", f"{any_site.url}/api/v1{cup.path}/calendar.ics") as got:
            return Calendar.from_ical(await got.read()).walk("VEVENT")[0]

    events = [await event()]
    await cup.post("options", starts_at="2030-06-15T18:00Z")
    await any_site.restart()
    events.append(await event())
    await cup.post("cancel", repeats=True)
    cup = await latest_of(cup)
    events.append(await event())
    await cup.post("cancel")
    events.append(await event())
    numbers = [each["sequence"] for each in events]
    assert (len({each["uid"] for each in events}), numbers) == (1, sorted(set(numbers)))
    assert [each["status"] for each in events] == ["CONFIRMED"] * 3 + ["CANCELLED"]
