import asyncio

import pytest

from spider_race.features.matchmaking.queue import Queue, Waiter
from spider_race.race.room import GONE_MS
from spider_race.store.database import statement
from tests.support.client import eventually
from tests.support.matches import ask_for_match, matched_race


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


@pytest.mark.parametrize("is_strong", [True, False])
async def test_of_several_who_wait_the_nearest_in_rating_is_taken(site, is_strong):
    strong, weak = await site.player(), await site.player()
    await matched_race(site, strong, weak)
    await matched_race(site, also_strong := await site.player(), also_weak := await site.player())
    for player in (strong, weak):
        await ask_for_match(player)
        await player.socket.close()
    for player in (strong, weak):
        await player.enter(player.room)
    assert strong.room != weak.room
    asker, nearest = (also_strong, strong) if is_strong else (also_weak, weak)
    assert (await asker.api("/match", {"suits": 1}))["room"] == nearest.room


async def test_one_who_is_not_ready_in_30_s_is_replaced(site):
    ann, idler, cy = [await site.player() for _ in range(3)]
    await ask_for_match(ann)
    await ask_for_match(idler)
    await ann.ask("ready")
    site.clock.advance(30_000)
    assert await idler.close_code() == 4005
    await ask_for_match(cy)
    for player in (cy, ann):
        await player.ask("ready")
    assert [s["player"] for s in (await ann.phase("countdown"))["standings"]] == [ann.id, cy.id]


async def test_a_ready_that_comes_as_the_30_s_run_out_is_refused(site):
    ann, idler = await site.player(), await site.player()
    await ask_for_match(ann)
    await ask_for_match(idler)
    await ann.ask("ready")
    site.clock.skipped += 30_000  # the timer hasn't fired yet
    await idler.send("ready")
    assert (await idler.until("reject"))["code"] == "not_a_player"
    assert await idler.close_code() == 4005


async def test_who_reconnects_as_the_30_s_run_out_has_no_seat(site):
    ann, idler = await site.player(), await site.player()
    await ask_for_match(ann)
    room = (await idler.api("/match", {"suits": 1}))["room"]
    await ann.ask("ready")
    site.clock.skipped += 30_000
    assert (await idler.enter(room))["you"] is None
    assert await idler.ask("ready") == "no_seat"


async def in_match(site, name):
    player = await site.player(name)
    await ask_for_match(player)
    return player


async def test_no_rated_race_begins_for_one_who_got_ready_and_went_away(site):
    ann, bo = await in_match(site, "Ann"), await in_match(site, "Bo")
    await ann.proven()
    await ann.ask("ready")
    await ann.socket.close()

    async def has_gone():
        return not (await bo.api(f"/rooms/{bo.room}"))["standings"][0]["online"]

    await eventually(has_gone)
    await bo.ask("ready")
    assert bo.state["room"]["phase"] == "lobby"
    site.clock.advance(GONE_MS)
    cy = await in_match(site, "Cy")
    await cy.ask("ready")
    standings = cy.state["standings"]
    assert [(s["name"], s["status"]) for s in standings] == [("Bo", "waiting"), ("Cy", "ready")]


async def test_two_who_left_while_waiting_and_come_back_together_meet(any_site):
    ann, bo = await any_site.player(), await any_site.player()
    for player in (ann, bo):
        await player.api("/match", {"suits": 1})
        await any_site.restart()
    answers = await asyncio.gather(*[p.api("/match", {"suits": 1}) for p in (ann, bo)])
    assert answers[0]["room"] == answers[1]["room"]


async def test_who_asks_in_a_race_gets_that_room_until_their_play_is_over(any_site):
    ann, bo = await any_site.player(), await any_site.player()
    await matched_race(any_site, ann, bo, to_the_end=False)
    await bo.ask("resign")
    assert (await ann.api("/match", {"suits": 1}))["room"] == ann.room
    assert (await bo.api("/match", {"suits": 1}))["room"] != ann.room


async def test_a_match_that_cannot_be_loaded_keeps_nobody_from_the_next(site, faults):
    ann, bo = await site.player(), await site.player()
    broken = (await ann.api("/match", {"suits": 1}))["room"]
    await site.database.commit([statement("UPDATE races SET options = 'not JSON'")])
    await site.restart()
    rooms = [(await player.api("/match", {"suits": 1}))["room"] for player in (ann, ann, bo)]
    assert rooms[0] == rooms[1] == rooms[2] != broken
    assert faults.take()


async def test_who_is_left_alone_is_not_matched_with_their_own_room(site, monkeypatch):
    ann, bo = await in_match(site, "Ann"), await in_match(site, "Bo")
    await ann.send("leave")
    await ann.close_code()
    late_news, waiting_for = [Waiter(ann.id, 1, ann.room)], Queue.waiting_for

    def with_late_news(queue, suits):
        queue.update(late_news)
        late_news.clear()
        return waiting_for(queue, suits)

    monkeypatch.setattr(Queue, "waiting_for", with_late_news)
    assert (await bo.api("/match", {"suits": 1}))["room"] == bo.room
    assert await bo.ask("ready") is None
