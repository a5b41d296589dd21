from itertools import pairwise

from spider_race.features.ratings.rating import ESTABLISHED_AFTER, FEWEST_CARDS_TURNED
from tests.support.daily import HOUR
from tests.support.matches import deal_in_room, matched_race
from tests.support.tournaments import play_to


async def rating_of(player):
    return (await player.api(f"/players/{player.id}"))["ratings"].get("1")


async def test_the_first_win_calls_time_and_ratings_change_once_across_restarts(any_site):
    ann, bo = await any_site.player(), await any_site.player()
    await matched_race(any_site, ann, bo, to_the_end=False)
    await play_to(any_site, bo, hidden=39)
    await play_to(any_site, ann)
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


async def test_a_tie_leaves_equals_as_they_were_and_draws_others_together(site):
    ann, bo = await site.player(), await site.player()

    async def ratings_after_a_tie():
        await matched_race(site, ann, bo, to_the_end=False)
        for player in (ann, bo):
            await play_to(site, player, hidden=44 - FEWEST_CARDS_TURNED)
            await player.ask("resign")
        await ann.phase("finished")
        return await rating_of(ann), await rating_of(bo)

    assert await ratings_after_a_tie() == (1500, 1500)
    await matched_race(site, ann, bo)
    higher, lower = await rating_of(ann), await rating_of(bo)
    anns, bos = await ratings_after_a_tie()
    assert higher > anns > bos > lower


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


async def test_a_rival_who_hardly_played_loses_rating_and_gives_none(any_site):
    ann = await any_site.player("Ann")
    for _ in range(ESTABLISHED_AFTER):
        guest = await any_site.player()
        await matched_race(any_site, ann, guest, to_the_end=False)
        await guest.play("deal")
        await guest.ask("resign")
        await play_to(any_site, ann, hidden=38)
        await ann.ask("resign")
    assert await rating_of(ann) == 1500 > await rating_of(guest)
    assert (await ann.api("/ladder/1"))["ladder"] == []


async def test_wins_over_the_same_player_count_for_less_until_the_next_day(any_site):
    ann, bo = await any_site.player(), await any_site.player()
    for hours in (0, 1, 1, 24):
        any_site.clock.wall_at_start += hours * HOUR
        await matched_race(any_site, ann, bo)
    history = (await ann.api(f"/players/{ann.id}"))["rating_history"]["1"]
    first, second, third, next_day = (b - a for a, b in pairwise(history))
    assert first > 2 * second > 4 * third > 0
    assert next_day > second
