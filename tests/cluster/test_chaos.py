"""Three nodes behind the real proxy are killed, frozen and restarted while everybody plays."""

import asyncio
import json
import os
import random
import signal
from contextlib import suppress

from websockets.exceptions import WebSocketException

from spider_race.audit.checks import check
from spider_race.audit.record import record_in
from spider_race.engine.deck import deck_of
from spider_race.engine.game import Game
from spider_race.engine.notation import notation_of
from spider_race.store.leases import LEASE_S
from tests.support.boards import random_action
from tests.support.client import eventually, start_race
from tests.support.cluster import node, node_with_address, running
from tests.support.reverse_proxies import caddy_of_the_cluster
from tests.support.visitor import drawn

SEED = int(os.environ.get("CHAOS_SEED", "1"))
ROUNDS = int(os.environ.get("CHAOS_ROUNDS", "1"))


class Racer:
    """Plays at random, resends what has no answer, and checks every board against its own."""

    def __init__(self, client, dice):
        self.client = client
        self.acked = []
        self.stops = False
        self._dice = dice
        self._game = Game(deck_of("chaos", 2))
        self._sent = None

    async def keep_playing(self):
        while self._sent or not self.stops:
            try:
                async with asyncio.timeout(3):
                    await self._act()
                await asyncio.sleep(self._dice.random() / 10)
            except (OSError, WebSocketException):
                await self._come_back()

    async def _act(self):
        self._sent = self._sent or random_action(self._game, self._dice)
        await self.client.send_action(self._sent, len(self.acked) + 1)
        assert (await self.client.until("ack", "reject", "state"))["type"] != "reject"
        self._compare()

    async def _come_back(self):
        self.client.socket.transport.abort()
        await asyncio.sleep(0.2)
        with suppress(OSError, WebSocketException):
            async with asyncio.timeout(2):
                await self.client.enter(self.client.room)
            self._compare()

    def _compare(self):
        if self._sent and self.client.seq == len(self.acked) + 1:
            self._game.play(self._sent)
            self.acked.append(notation_of(self._sent))
            self._sent = None
        assert self.client.seq == len(self.acked)
        assert drawn(self.client.columns) == drawn(self._game.board.columns)


async def kill(victim):
    await victim.kill()
    await victim.start()


async def freeze(victim):
    victim.process.send_signal(signal.SIGSTOP)
    await asyncio.sleep(LEASE_S + 1)
    victim.process.send_signal(signal.SIGCONT)


async def restart(victim):
    log = await victim.log()
    assert "Traceback" not in log, log
    await victim.start()


async def test_every_acked_history_equals_the_stored_one(postgres_db, nats, tmp_path):
    dice, rules = random.Random(SEED), {"seed": "chaos", "suits": 2, "hints": None}
    # Sockets are rerouted to the rooms of two nodes, and relayed to those of the third.
    with_addresses = [node_with_address(postgres_db, nats.url) for _ in range(2)]
    async with (
        running(*with_addresses, node(postgres_db, nats.url)) as nodes,
        caddy_of_the_cluster(tmp_path, nodes) as url,
    ):
        races = [await start_race(each.url, "Ann", "Bo", **rules) for each in nodes * 2]
        racers = [Racer(player, random.Random(dice.random())) for race in races for player in race]
        for racer in racers:
            racer.client.url = url
            await racer.client.enter(racer.client.room)

        async def all_have_moved_on():
            return all(
                len(racer.acked) > count for racer, count in zip(racers, counts, strict=True)
            )

        async with asyncio.TaskGroup() as playing:
            for racer in racers:
                playing.create_task(racer.keep_playing())
            for _ in range(ROUNDS):
                for mishap in dice.sample([kill, freeze, restart], 3):
                    await asyncio.sleep(dice.random())
                    await mishap(dice.choice(nodes))
                    counts = [len(racer.acked) + 1 for racer in racers]
                    await eventually(all_have_moved_on)
            for racer in racers:
                racer.stops = True

        for racer in racers:
            await racer.client.ask("resign")
        for racer in racers:
            record = await racer.client.api(f"/races/{racer.client.state['room']['race']}")
            assert [move for _, move in record["actions"][racer.client.id]] == racer.acked
            assert list(check(record_in(json.dumps(record).encode())))
