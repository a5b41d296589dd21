import asyncio

from spider_race.features.ratings.rating import ESTABLISHED_AFTER
from tests.support.matches import ask_for_match, deal_in_room, matched_race


async def rating_of(player):
    return (await player.api(f"/players/{player.id}"))["ratings"].get("1")


async def test_asking_twice_or_two_asking_at_once_makes_one_room(any_site):
    ann, bo, cy = [await any_site.player() for _ in range(3)]
    answers = await asyncio.gather(*[p.api("/match", {"suits": 1}) for p in (ann, bo, ann, bo)])
    assert len({answer["room"] for answer in answers}) == 1
    other_mode = await cy.api("/match", {"suits": 2})
    assert (other_mode["room"] != answers[0]["room"], other_mode["waiting"]) == (True, 1)


async def test_somebody_who_has_left_or_never_came_is_not_matched(site):
    gone, absent, cy = [await site.player() for _ in range(3)]
    await ask_for_match(gone)
    await gone.socket.close()
    never_opened = (await absent.api("/match", {"suits": 1}))["room"]
    site.clock.advance(10_000)
    await ask_for_match(cy)
    assert len({gone.room, never_opened, cy.room}) == 3


async def test_of_several_who_wait_the_nearest_in_rating_is_taken(site):
    strong, weak = await site.player(), await site.player()
    await matched_race(site, strong, weak)
    await matched_race(site, also_strong := await site.player(), also_weak := await site.player())
    for player in (strong, weak):
        await ask_for_match(player)
        await player.socket.close()
    for player in (strong, weak):
        await player.enter(player.room)
    assert (await also_weak.api("/match", {"suits": 1}))["room"] == weak.room
    assert (await also_strong.api("/match", {"suits": 1}))["room"] == strong.room


async def test_one_who_is_not_ready_in_30_s_is_replaced(site):
    ann, idler, cy = [await site.player() for _ in range(3)]
    await ask_for_match(ann)
    await ask_for_match(idler)
    await ann.ask("ready")
    site.clock.advance(30_000)
    assert await idler.close_code() == 4005
    await ask_for_match(cy)
    await cy.ask("ready")
    assert [s["player"] for s in (await ann.phase("countdown"))["standings"]] == [ann.id, cy.id]


async def test_the_first_win_calls_time_and_ratings_change_once_across_restarts(any_site):
    ann, bo = await any_site.player(), await any_site.player()
    await matched_race(any_site, ann, bo, to_the_end=False)
    await ann.play(*(await deal_in_room(any_site, ann)).solution)
    assert (await ann.catch_up())["room"]["limit_ms"] == 60_000
    assert await rating_of(ann) is None
    await any_site.restart()
    any_site.clock.advance(60_000)
    await ann.enter(ann.room)
    ratings = await rating_of(ann), await rating_of(bo)
    assert ratings[0] > 1500 > ratings[1]
    await any_site.restart()
    for player in (ann, bo):
        await player.enter(player.room)
        await player.ask("rematch")
    await ann.phase("countdown")
    any_site.clock.advance(3_600_000)
    assert not (await ann.phase("finished"))["room"]["rated"]
    assert (await rating_of(ann), await rating_of(bo)) == ratings


async def test_walking_away_dodges_nothing(site):
    ann, leaver = await site.player(), await site.player()
    await matched_race(site, ann, leaver, to_the_end=False)
    await leaver.send("leave")
    await leaver.close_code()
    await ann.play(*(await deal_in_room(site, ann)).solution)
    await ann.phase("finished")
    assert await rating_of(leaver) < 1500


async def test_the_ladder_lists_only_established_ratings(any_site):
    ann, bo = await any_site.player("Ann"), await any_site.player("Bo")
    for _ in range(ESTABLISHED_AFTER):
        assert (await ann.api("/ladder/1"))["ladder"] == []
        await matched_race(any_site, ann, bo)
    assert [rung["name"] for rung in (await ann.api("/ladder/1"))["ladder"]] == ["Ann", "Bo"]
    page = await ann.api(f"/players/{ann.id}")
    history = page["rating_history"]["1"]
    assert (page["provisional"], len(history), history) == ([], 11, sorted(history))
