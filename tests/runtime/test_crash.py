import asyncio
import os
import random
from collections import Counter
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed

from spider_race.features.ratings.queries import HISTORY_LENGTH
from spider_race.runtime.clock import Clock
from tests.support.client import Client, eventually, start_race
from tests.support.clocks import ManualClock
from tests.support.daily import begin_daily
from tests.support.decks import WINNABLE
from tests.support.matches import ask_for_match
from tests.support.process import ServerProcess
from tests.support.site import Site
from tests.support.tournaments import make_cup, verified_record

KILL_ROUNDS = int(os.environ.get("KILL_ROUNDS", "3"))
ROUNDS_IN_ONE_RACE = 100  # or its players would run out of actions


async def test_kill_9_loses_no_acked_action_and_doubles_none(server):
    ann, bo = await start_race(server.url, "Ann", "Bo", cards=WINNABLE.cards)
    line = [*["deal", "undo"] * 150, *WINNABLE.line]
    for acks_before_the_kill in (1, 40, 70):
        for seq, action in list(enumerate(line, 1))[ann.seq : ann.seq + 120]:
            await ann.send_action(action, seq)
        for _ in range(acks_before_the_kill):
            await ann.until("ack")
        await server.kill()
        await ann.close_code()
        acked = ann.seq
        await server.start()
        assert (await ann.enter(ann.room))["you"]["seq"] >= acked
    await ann.send_action(line[ann.seq - 1], ann.seq)
    assert (await ann.play(*line[ann.seq :]))["standing"]["status"] == "won"

    await bo.enter(bo.room)
    await bo.ask("resign")
    record = await bo.api(f"/races/{bo.state['room']['race']}")
    times, moves = zip(*record["actions"][ann.id], strict=True)
    assert list(moves) == [action if isinstance(action, str) else list(action) for action in line]
    assert list(times) == sorted(times)


async def test_the_clock_resumes_where_kill_9_left_it(server, aiohttp_server):
    (ann,) = await start_race(server.url, "Ann")
    await ann.play("deal")
    await ann.send("ping")
    shown = (await ann.until("pong"))["clock_ms"]
    await server.kill()
    an_hour_later = ManualClock()
    an_hour_later.wall_at_start = Clock().wall()
    an_hour_later.advance(3_600_000)
    ann.url = (await Site(aiohttp_server, server.db, an_hour_later).start()).url
    assert shown <= (await ann.enter(ann.room))["clock_ms"] <= shown + 2000


async def test_sigterm_closes_sockets_with_1012_and_exits_quietly(db):
    async with ServerProcess(db, afresh=True) as server:
        (ann,) = await start_race(server.url, "Ann")
        server.process.terminate()
        assert await ann.close_code() == 1012
        _, errors = await server.process.communicate()
    assert (server.process.returncode, errors) == (0, b"")


async def play_until_cut_off(player, dice, acked):
    """Sends ahead in bursts. The action for each seq is fixed, so a doubled one would show."""
    with suppress(ConnectionClosed):
        while True:
            for seq in range(player.seq + 1, (last := player.seq + dice.randint(1, 4)) + 1):
                await player.send_action("deal" if seq % 2 else "undo", seq)
            while player.seq < last:
                assert (await player.until("ack", "reject"))["type"] == "ack"
                acked[player.id] = player.seq
            await asyncio.sleep(dice.random() / 100)


@pytest.mark.parametrize("first", range(0, KILL_ROUNDS, ROUNDS_IN_ONE_RACE))
async def test_kill_9_at_random_under_load_loses_and_doubles_nothing(server, first):
    rounds, dice, acked = min(ROUNDS_IN_ONE_RACE, KILL_ROUNDS - first), random.Random(9 + first), {}
    racers = await start_race(server.url, *"ABCDEFGH", cards=WINNABLE.cards, time_limit_s=7200)
    sprint = await make_cup(server.url, "I", "J", format="sprint", listed=True, time_limit_s=7200)
    await sprint.start()
    racers += sprint.entrants
    finishers = []  # of the daily
    rivals = [await Client(server.url).sign_in(name) for name in "XY"]
    for _ in range(rounds):
        for rival in rivals:
            await ask_for_match(rival)
            await rival.send("ready")
        await rivals[0].phase("countdown")
        # Leaving in the countdown ends a rated race as soon as it begins: in some later round.
        for rival in rivals:
            await rival.send("leave")
            await rival.close_code()
        finishers.append(finisher := await Client(server.url).sign_in("Daily"))
        await begin_daily(finisher)
        await finisher.play("deal")
        load = [play_until_cut_off(racer, dice, acked) for racer in racers]
        playing = asyncio.gather(*load)
        await asyncio.sleep(0.05 + dice.random() * 0.4)
        await finisher.send("resign")
        await asyncio.sleep(dice.random() / 100)  # so that the kill falls around that commit
        await server.kill()
        await playing
        await server.start()
        await finisher.enter(finisher.room)
        await finisher.ask("resign")
        for racer in racers:
            assert (await racer.enter(racer.room))["you"]["seq"] >= acked.get(racer.id, 0)

    for racer in racers:
        await racer.ask("resign")
    await sprint.post("cancel")
    for racer in racers:
        record = await verified_record(racer)
        moves = [move for _, move in record["actions"][racer.id]]
        assert moves == (["deal", "undo"] * racer.seq)[: racer.seq]

    for day, count in Counter(each.state["room"]["date"] for each in finishers).items():
        assert (await racers[0].api(f"/daily/1?date={day}"))["entrants"] == count

    async def all_results_in():
        page = await rivals[0].api(f"/players/{rivals[0].id}")
        return sum(totals["races"] for totals in page["totals"]) >= rounds

    await eventually(all_results_in)
    # Afresh: the last race may have ended between two of the reads that made up that page.
    page = await rivals[0].api(f"/players/{rivals[0].id}")
    assert (page["totals"][0]["races"], len(page["rating_history"]["1"])) == (
        rounds,
        min(rounds, HISTORY_LENGTH) + 1,
    )
