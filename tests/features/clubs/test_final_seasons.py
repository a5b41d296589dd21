"""When a season is final, and what can still change it. The clock starts at noon on 15 June."""

import pytest

from tests.support.clubs import make_club, play_daily
from tests.support.daily import HOUR, begin_daily
from tests.support.outcomes import fields_of, race_id, rule
from tests.support.tournaments import play_to

DAY = 24 * HOUR


async def is_june_final(club):
    return (await club.members[0].api(f"{club.path}/season/1?month=2030-06"))["is_final"]


async def champions(club):
    return fields_of((await club.page())["champions"], "month", "name")


async def test_a_season_is_not_final_while_its_last_daily_is_being_played(site):
    club = await make_club(site, "Ann", "Bo")
    ann, bo = club.members
    site.clock.wall_at_start += 15 * DAY + 11 * HOUR
    await play_daily(site, bo)
    await begin_daily(ann)
    site.clock.advance(HOUR + HOUR // 2)
    assert (await champions(club), await is_june_final(club)) == ([], False)
    await play_to(site, ann, hidden=40)
    await ann.ask("resign")
    site.clock.advance(DAY)
    assert (await champions(club), await is_june_final(club)) == ([("2030-06", "Ann")], True)


async def test_the_month_under_way_is_not_final(site):
    club = await make_club(site, "Ann")
    await play_daily(site, club.members[0])
    assert await is_june_final(club) is False


@pytest.mark.parametrize("looked", [True, False], ids=["looked at", "never looked at"])
async def test_a_later_strike_changes_a_final_season(any_site, looked):
    club = await make_club(any_site, "Ann", "Cheat")
    ann, cheat = club.members
    await play_daily(any_site, cheat, 4)
    await play_daily(any_site, ann)
    any_site.clock.wall_at_start += 20 * DAY
    if looked:
        assert await champions(club) == [("2030-06", "Cheat")]
    await rule(any_site, "strike", cheat, race_id(cheat))
    assert [row for row in await club.season("2030-06") if row[2]] == [(1, "Ann", 1)]
    assert await champions(club) == [("2030-06", "Ann")]
