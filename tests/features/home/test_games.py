from spider_race.features.home.games import ROOMS_SHOWN_FOR_MS
from spider_race.features.solo.challenges import ANSWERS_SHOWN_FOR_MS
from tests.support.daily import begin_daily
from tests.support.decks import QUICK_RUN


async def games_of(player):
    games = (await player.api("/me/games"))["games"]
    return {game["room"]: (game["kind"], game["phase"], game["playing"]) for game in games}


async def test_every_race_under_way_is_listed_until_it_ends_also_after_a_restart(any_site):
    ann, bo = await any_site.race("Ann", "Bo", cards=QUICK_RUN.cards)
    practising, at_daily = ann.twin(), ann.twin()
    await practising.enter((await ann.api("/practice", {"suits": 2}))["room"])
    await practising.phase("running")
    await begin_daily(at_daily)
    await ann.ask("resign")
    await any_site.restart()
    alone = {
        practising.room: ("practice", "running", True),
        at_daily.room: ("daily", "running", True),
    }
    assert await games_of(ann) == alone | {ann.room: ("race", "running", False)}
    assert await games_of(any_site.stranger()) == {}
    await bo.enter(bo.room)
    await bo.ask("resign")
    assert await games_of(ann) == alone


async def test_a_room_says_for_an_hour_that_a_rematch_waits(any_site):
    ann, bo = await any_site.race("Ann", "Bo")
    for player in (ann, bo):
        await player.ask("resign")

    async def waits_for(player):
        return [room["waits_for_you"] for room in (await player.api("/me/games"))["rooms"]]

    assert await waits_for(ann) == [False]
    await bo.ask("rematch")
    await bo.proven()
    assert (await waits_for(ann), await waits_for(bo)) == ([True], [False])
    any_site.clock.wall_at_start += ROOMS_SHOWN_FOR_MS + 1
    assert await waits_for(ann) == []


async def test_a_challenger_sees_for_a_fortnight_who_has_answered_and_who_did_better(any_site):
    cards, line = QUICK_RUN
    (ann,) = await any_site.race("Ann", cards=cards)
    await ann.play(*line[:2])
    await ann.ask("resign")
    race = f"/races/{ann.state['room']['race']}"
    await ann.api(f"{race}/challenge", {})
    for friend, moves in (
        (await any_site.player("Bo"), 1),
        (await any_site.player("Cy"), 3),
        (ann, 4),
    ):
        await friend.enter((await friend.api(f"{race}/ghost", {"from": ann.id}))["room"])
        await friend.ask("ready")
        any_site.clock.advance(3000)
        await friend.play(*line[:moves])
        await friend.ask("resign")
    answers = (await ann.api("/me/answers"))["answers"]
    assert [(a["result"]["name"], a["beats_you"]) for a in answers] == [("Cy", True), ("Bo", False)]
    any_site.clock.wall_at_start += ANSWERS_SHOWN_FOR_MS
    assert (await ann.api("/me/answers"))["answers"] == []
