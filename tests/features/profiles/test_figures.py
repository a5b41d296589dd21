import pytest

from tests.support.daily import HOUR, TODAY, begin_daily
from tests.support.matches import matched_race
from tests.support.outcomes import fields_of, page_of, race_id
from tests.support.tournaments import play_to


@pytest.mark.parametrize(
    ("times_ms", "median_ms"),
    [
        ((26_300, 16_600, 42_300, 21_300), 23_800),
        ((9001, 9000), 9000.5),
        ((9000, 1000, 2000), 2000),
    ],
)
async def test_the_median_of_the_wins_is_the_usual_one(site, times_ms, median_ms):
    ann = await site.player()
    for time_ms in times_ms:
        await ann.enter((await ann.api("/rooms", {"seats": 1, "countdown_s": 0}))["id"])
        await ann.send("ready")
        await ann.phase("running")
        site.clock.advance(time_ms)
        await play_to(site, ann)
    page = await page_of(ann)
    assert fields_of(page["totals"], "best_ms", "median_ms") == [(min(times_ms), median_ms)]
    assert [value for _, value in page["charts"]["1"]["time_ms"]] == [median_ms]


async def test_a_daily_that_ends_after_midnight_is_of_its_own_day(site):
    site.clock.wall_at_start += 11 * HOUR
    await begin_daily(ann := await site.player())
    site.clock.advance(HOUR + HOUR // 2)
    assert await ann.ask("resign") is None
    assert fields_of((await page_of(ann))["races"], "date", "status") == [(TODAY, "resigned")]
    assert fields_of((await ann.api(f"/players/{ann.id}/dailies"))["dailies"], "date") == [TODAY]


async def test_a_rated_race_is_told_from_its_rematch(site):
    ann, bo = await site.player("Ann"), await site.player("Bo")
    await matched_race(site, ann, bo)
    first = race_id(ann)
    await ann.ask("rematch")
    await bo.ask("rematch")
    for player in (ann, bo):
        await player.ask("ready")
    await ann.phase("countdown")
    site.clock.advance(5000)
    for player in (ann, bo):
        await player.phase("running")
        await player.ask("resign")
    races = (await page_of(ann))["races"]
    assert fields_of(races, "race", "rated") == [(race_id(ann), False), (first, True)]


async def test_a_rated_race_that_is_opened_later_has_its_changes_of_rating(site):
    ann, bo = await site.player("Ann"), await site.player("Bo")
    await matched_race(site, ann, bo)
    await site.restart(outage_ms=72 * HOUR)
    changes = (await site.stranger().api(f"/races/{race_id(ann)}/ratings"))["changes"]
    after = dict(fields_of(changes, "player", "after"))
    assert after[ann.id] > 1500 > after[bo.id]
