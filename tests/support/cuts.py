"""A client learns of a lost connection some turns of the event loop after its socket does."""

import asyncio

import pytest
import uvloop

from tests.support.proxy import Proxy

_TURNS = 8

on_each_loop = pytest.mark.parametrize(
    "new_loop", [asyncio.new_event_loop, uvloop.new_event_loop], ids=["asyncio", "uvloop"]
)
with_each_cut = pytest.mark.parametrize("cut", [Proxy.hang_up, Proxy.reset])


async def for_each_turn(new_loop, scene):
    """Runs `scene(wait)` on loops of its own. Each time, `wait()` lets one more turn pass."""

    def run(turns):
        async def wait():
            for _ in range(turns):
                await asyncio.sleep(0)

        with asyncio.Runner(loop_factory=new_loop) as runner:
            # What the proxy's and the client's own tasks die of would be logged in a later test.
            runner.get_loop().set_exception_handler(lambda *_: None)
            runner.run(scene(wait))

    for turns in range(_TURNS):
        await asyncio.to_thread(run, turns)
