import pytest

from spider_race.store.database import statement
from tests.support.clubs import make_club, play_daily
from tests.support.console import admin, jobs_done
from tests.support.outcomes import club_cup, fields_of, page_of, rule
from tests.support.tournaments import play_to


async def at_the_command_line(site):
    await admin(site, "recount")
    await jobs_done(site)


async def at_the_console(site):
    await rule(site, "recount")


@pytest.mark.parametrize("recount", [at_the_command_line, at_the_console])
async def test_a_recount_brings_every_sum_into_line_with_the_results(any_site, recount):
    site = any_site
    club = await make_club(site, "Bo", "Cheat")
    bo, cheat = club.members
    cup = await club_cup(club, bo, cheat, bo)
    await cup.start()
    for player, hidden in ((cheat, 36), (bo, 41)):
        await play_to(site, player, hidden=hidden)
        await player.ask("resign")
    await cup.reaches("finished")
    await play_daily(site, cheat, 6)
    await play_daily(site, bo)
    await jobs_done(site)

    async def sums():
        (place,) = (await bo.api(f"/players/{bo.id}/tournaments"))["places"]
        return {
            "daily": fields_of((await bo.api("/daily/1"))["leaderboard"], "place", "name"),
            "season": await club.season(),
            "races": [fields_of((await page_of(each))["totals"], "races") for each in (cheat, bo)],
            "table": await cup.places(),
            "place": place["place"],
        }

    assert await sums() == {
        "daily": [(1, "Cheat"), (2, "Bo")],
        "season": [(1, "Cheat", 2), (2, "Bo", 1)],
        "races": [[2], [2]],
        "table": [(1, "Cheat"), (2, "Bo")],
        "place": 2,
    }
    strike = "UPDATE entrants SET struck = TRUE WHERE player = $1"
    await site.database.commit([statement(strike, cheat.id)])
    for _ in range(2):
        await recount(site)
        assert await sums() == {
            "daily": [(1, "Bo")],
            "season": [(1, "Bo", 1), (2, "Cheat", 0)],
            "races": [[], [2]],
            "table": [(1, "Bo"), (2, "Cheat")],
            "place": 1,
        }
