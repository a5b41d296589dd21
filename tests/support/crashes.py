"""The load under which a server is crashed, and the checks of what it has kept."""

import asyncio
import os
import random
from collections import Counter
from contextlib import suppress
from pathlib import Path

import psutil
from websockets.exceptions import ConnectionClosed

from spider_race.features.ratings.queries import HISTORY_LENGTH
from tests.support.client import Client, eventually, start_race
from tests.support.daily import begin_daily
from tests.support.decks import WINNABLE
from tests.support.matches import ask_for_match
from tests.support.process import ServerProcess
from tests.support.tournaments import make_cup, verified_record


class LostActionsError(AssertionError):
    """A server has come back without actions that it had acknowledged."""


def careless_server(db, *options, env=None, **more):
    """A server that doesn't wait for the disk, to show that a test can fail."""
    folders = str(Path(__file__).with_name("careless")), os.environ.get("PYTHONPATH")
    path = os.pathsep.join(filter(None, folders))
    return ServerProcess(db, *options, env=(env or {}) | {"PYTHONPATH": path}, **more)


async def kill_with_children(server):
    """A backup would outlive the server, and still have the database open."""
    parent = psutil.Process(server.process.pid)
    parent.suspend()  # so that it starts no more of them
    children = parent.children(recursive=True)
    for child in children:
        with suppress(psutil.NoSuchProcess):
            child.kill()
    await server.kill()

    async def all_have_ended():
        return all(map(_has_ended, children))

    await eventually(all_have_ended)


def _has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


async def _kept_actions(racer):
    """Reconnects once the server has its database. A lost room or player has kept none."""

    async def status_of_room():
        status, _ = await racer.request(f"/rooms/{racer.room}")
        return status != 503 and status

    status = await eventually(status_of_room)
    if status in (401, 404):
        return 0
    return (await racer.enter(racer.room))["you"]["seq"]


class Load:
    """A race of eight and a sprint, and in each round a rated race and an attempt at the daily."""

    def __init__(self, url, seed=0):
        self.rounds = self.acks = 0
        self._url = url
        self._dice = random.Random(seed)
        self._acked = {}  # each racer's last acknowledged seq
        self._finishers = []  # of the daily

    async def begin(self):
        url = self._url
        self._racers = await start_race(url, *"ABCDEFGH", cards=WINNABLE.cards, time_limit_s=7200)
        self._sprint = await make_cup(
            url, "I", "J", format="sprint", listed=True, time_limit_s=7200
        )
        await self._sprint.start()
        self._racers += self._sprint.entrants
        self._rivals = [await Client(url).sign_in(name) for name in "XY"]
        return self

    async def play_through(self, crash):
        """Plays one round. `crash()` must stop something, and start it again."""
        await self._leave_a_rated_race()
        self._finishers.append(finisher := await Client(self._url).sign_in("Daily"))
        await begin_daily(finisher)
        await finisher.play("deal")
        acks_before = self.acks

        async def has_something_to_lose():
            return self.acks > acks_before

        playing = asyncio.gather(*map(self._play_until_cut_off, self._racers))
        await asyncio.sleep(0.05 + self._dice.random() * 0.4)
        await eventually(has_something_to_lose)
        await finisher.send("resign")
        await asyncio.sleep(self._dice.random() / 100)  # so that the crash falls around that commit
        await crash()
        await playing
        self.rounds += 1
        await self.come_back()
        await finisher.enter(finisher.room)
        await finisher.ask("resign")

    async def come_back(self):
        """Reconnects the racers, and requires every action that was acknowledged."""
        lost = 0
        for racer in self._racers:
            lost += max(0, self._acked.get(racer.id, 0) - await _kept_actions(racer))
        if lost:
            raise LostActionsError(f"round {self.rounds} lost {lost} acknowledged actions")

    async def finish(self):
        """Ends the races, and requires that each action and each result has counted once."""
        for racer in self._racers:
            await racer.ask("resign")
        await self._sprint.post("cancel")
        for racer in self._racers:
            record = await verified_record(racer)
            moves = [move for _, move in record["actions"][racer.id]]
            assert moves == (["deal", "undo"] * racer.seq)[: racer.seq]

        for day, count in Counter(each.state["room"]["date"] for each in self._finishers).items():
            assert (await self._racers[0].api(f"/daily/1?date={day}"))["entrants"] == count

        rival = self._rivals[0]

        async def all_results_in():
            page = await rival.api(f"/players/{rival.id}")
            return sum(totals["races"] for totals in page["totals"]) >= self.rounds

        await eventually(all_results_in)
        # Afresh: the last race may have ended between two of the reads that made up that page.
        page = await rival.api(f"/players/{rival.id}")
        assert (page["totals"][0]["races"], len(page["rating_history"]["1"])) == (
            self.rounds,
            min(self.rounds, HISTORY_LENGTH) + 1,
        )

    async def _leave_a_rated_race(self):
        for rival in self._rivals:
            await ask_for_match(rival)
            await rival.send("ready")
        await self._rivals[0].phase("countdown")
        # Leaving in the countdown ends a rated race as soon as it begins: in some later round.
        for rival in self._rivals:
            await rival.send("leave")
            await rival.close_code()

    async def _play_until_cut_off(self, player):
        """Sends ahead in bursts. The action for each seq is fixed, so a doubled one would show."""
        with suppress(ConnectionClosed):
            while True:
                last = player.seq + self._dice.randint(1, 4)
                for seq in range(player.seq + 1, last + 1):
                    await player.send_action("deal" if seq % 2 else "undo", seq)
                while player.seq < last:
                    assert (await player.until("ack", "reject"))["type"] == "ack"
                    self._acked[player.id] = player.seq
                    self.acks += 1
                await asyncio.sleep(self._dice.random() / 100)
