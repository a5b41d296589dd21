"""The load under which a server is crashed, and the checks of what it has kept."""

import asyncio
from collections import Counter
from contextlib import suppress

from websockets.exceptions import ConnectionClosed

from spider_race.features.ratings.queries import HISTORY_LENGTH
from tests.support.client import Client, eventually, start_race
from tests.support.daily import begin_daily
from tests.support.decks import WINNABLE
from tests.support.matches import ask_for_match
from tests.support.tournaments import make_cup, verified_record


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


async def kill_under_load(server, rounds, dice):
    acked = {}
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
