import asyncio

import pytest

from spider_race.rooms.registry import UNLOAD_AFTER_MS
from tests.support.clocks import ManualClock
from tests.support.decks import QUICK_RUN, WINNABLE
from tests.support.site import Site

DAY = 24 * 3_600_000


async def practise(player, path="/practice", **body):
    await player.enter((await player.api(path, body))["room"])
    return await player.phase("running")


async def test_practice_starts_at_once_with_free_hints_and_no_limit(site):
    ann = await site.player()
    state = await practise(ann, suits=2)
    assert (state["room"]["suits"], state["room"]["limit_ms"], state["you"]["invite"]) == (
        2,
        None,
        None,
    )
    assert (await ann.play(*["hint"] * 10))["standing"]["hints"] == 10


async def test_its_clock_stands_while_the_player_is_away_and_it_is_there_next_day(any_site):
    ann = await any_site.player()
    await practise(ann)
    any_site.clock.advance(5000)
    await ann.play("deal")
    room = ann.room
    await ann.socket.close()
    await ann.api(f"/rooms/{room}")
    any_site.clock.advance(2 * UNLOAD_AFTER_MS)
    await any_site.restart(outage_ms=DAY)
    assert (await ann.api("/me"))["practising"] == [1]
    state = await practise(ann)
    assert (ann.room, state["clock_ms"], ann.seq) == (room, 5000, 1)
    any_site.clock.advance(1000)
    await ann.ask("resign")
    assert ann.standing()["time_ms"] == 6000
    assert (await ann.api("/practice", {}))["room"] != room


async def test_one_who_ran_out_of_time_plays_the_deal_out_and_the_result_stands(any_site):
    cards, line = QUICK_RUN
    (ann,) = await any_site.race("Ann", cards=cards, time_limit_s=10)
    race = f"/races/{ann.state['room']['race']}"
    await ann.play(*line[:5])
    assert await ann.refusal(f"{race}/practice", {}) == (409, "not_over")
    any_site.clock.advance(10_000)
    await ann.phase("finished")
    columns, record = ann.columns, await ann.api(race)
    await practise(ann, f"{race}/practice", keep=5)
    await any_site.restart()
    await ann.enter(ann.room)
    assert ann.columns == columns
    assert (await ann.play(*line[5:]))["standing"]["cleared"] == 1
    assert await ann.api(race) == record


@pytest.mark.parametrize("beyond", [0, 1, 10**6])
async def test_practice_does_not_start_from_a_game_that_is_won(site, beyond):
    (ann,) = await site.race("Ann", cards=WINNABLE.cards)
    await ann.play(*WINNABLE.line)
    path, length = f"/races/{ann.state['room']['race']}/practice", len(WINNABLE.line)
    assert await ann.refusal(path, {"keep": length + beyond}) == (403, "nothing_left")
    await ann.enter((await ann.api(path, {"keep": length - 1}))["room"])
    assert (ann.standing()["status"], ann.seq) == ("playing", length - 1)


async def test_asking_four_times_at_once_makes_one_game(any_site):
    ann = await any_site.player()
    answers = await asyncio.gather(*(ann.api("/practice", {"suits": 1}) for _ in range(4)))
    assert len({answer["room"] for answer in answers}) == 1


async def test_asking_two_nodes_at_once_makes_one_game(aiohttp_server, postgres_db, nats):
    sites = [
        await Site(aiohttp_server, postgres_db, ManualClock(), nats=nats.url).start() for _ in "ab"
    ]
    twin = (ann := await sites[0].player()).twin()
    twin.url = sites[1].url
    answers = await asyncio.gather(*(p.api("/practice", {"suits": 1}) for p in (ann, twin) * 2))
    (room,) = {answer["room"] for answer in answers}
    await twin.enter(room)
    assert await twin.phase("running")


async def test_practice_can_start_some_moves_past_ones_own_if_they_are_legal(site):
    cards, line = QUICK_RUN
    (ann,) = await site.race("Ann", cards=cards)
    await ann.play(*line[:4])
    await ann.ask("resign")
    path = f"/races/{ann.state['room']['race']}/practice"
    assert (await ann.refusal(path, {"then": [[0, 0, 1]]}))[1] == "same_column"
    assert await ann.refusal(path, {"then": [[0, 10, 1]]}) == (400, "bad_request")
    await ann.enter((await ann.api(path, {"keep": 2, "then": line[2:]}))["room"])
    assert (ann.seq, ann.standing()["cleared"]) == (len(line), 1)
