import pytest

from spider_race.strategy.grading import GRADES, grade_of
from tests.support.client import eventually
from tests.support.clocks import ManualClock
from tests.support.daily import begin_daily
from tests.support.decks import HOPELESS
from tests.support.matches import ask_for_match, deal_in_room
from tests.support.site import Site


async def record_after_resigning(player):
    assert player.state["room"]["grade"] is None
    await player.ask("resign")
    record = await player.api(f"/races/{player.state['room']['race']}")
    assert record["grade"] == player.state["room"]["grade"] == grade_of(tuple(record["cards"]), 1)
    return record


@pytest.mark.parametrize("grade", GRADES)
async def test_a_room_gets_the_grade_that_it_asks_for_and_its_results_say_so(any_site, grade):
    (ann,) = await any_site.race("Ann", grade=grade)
    await any_site.restart()
    await ann.enter(ann.room)
    assert (await record_after_resigning(ann))["grade"] == grade


async def test_asking_for_a_grade_in_the_lobby_always_brings_a_new_deal(site):
    (ann,) = await site.lobby("Ann", seats=1)
    commitments = {ann.state["room"]["commitment"]}
    for grade in GRADES:
        await ann.ask("options", options={"grade": grade})
        await ann.proven()
        commitments.add(ann.state["room"]["commitment"])
    assert len(commitments) == 4
    assert await ann.ask("options", options={"grade": "brutal"}) == "bad_message"


async def test_a_chosen_deal_is_graded_too(site):
    (ann,) = await site.lobby("Ann", seats=1, cards=HOPELESS, grade="easy")
    await ann.ask("ready")
    assert (await record_after_resigning(ann))["grade"] == "hard"


async def test_practice_goes_on_only_with_a_game_of_the_grade_asked_for(site):
    ann = await site.player()
    easy, hard, again = [await ann.api("/practice", {"grade": g}) for g in ("easy", "hard", "easy")]
    assert easy == again != hard

    await ann.enter(hard["room"])
    await ann.phase("running")
    assert (await record_after_resigning(ann))["grade"] == "hard"


async def test_quick_match_deals_no_hard_ones(site):
    grades = set()
    for _ in range(8):
        pair = await site.player(), await site.player()
        for player in pair:
            await ask_for_match(player)
        await pair[0].proven()
        await pair[0].catch_up()
        grades.add((await deal_in_room(site, pair[0])).grade)
    assert grades == {"easy", "normal"}


async def test_the_daily_rises_through_the_week_and_says_so(site):
    ann = await site.player()
    week = [await ann.api(f"/daily/1?date=2030-06-{day:02}") for day in range(3, 10)]
    assert [day["grade"] for day in week] == [*["easy"] * 2, *["normal"] * 3, *["hard"] * 2]

    await ann.enter((await ann.api("/daily/1/practice", {"date": "2030-06-10"}))["room"])
    await ann.phase("running")
    assert (await record_after_resigning(ann))["grade"] == "easy"
    await begin_daily(ann)
    assert (await deal_in_room(site, ann)).grade == "hard"


async def test_a_full_pool_has_some_of_every_grade(aiohttp_server, sqlite_db, monkeypatch):
    for module in ("deals.pool", "features.daily.service"):
        monkeypatch.setattr(f"spider_race.{module}.SUIT_MODES", (1,))
    monkeypatch.setattr("spider_race.deals.pool._SHARE_OF_EACH_GRADE", 1)
    site = await Site(aiohttp_server, sqlite_db, ManualClock(), pool_size=1).start()

    async def has_every_grade():
        return {row["grade"] for row in await site.database.fetch("SELECT * FROM pool")} == {
            *GRADES
        }

    assert await eventually(has_every_grade)
