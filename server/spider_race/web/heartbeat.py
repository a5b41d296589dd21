"""Notices a socket whose other end has vanished.

aiohttp's own heartbeat rearms a timer for every frame, which would be a tenth of an action's cost.
"""

import asyncio

from aiohttp import WSMsgType

from spider_race.web.outbox import Outbox

CHECK_EVERY_S = 5


class Heartbeat:
    __slots__ = ("_outbox", "_timer", "silent_checks")

    def __init__(self, outbox: Outbox) -> None:
        self.silent_checks = 0  # the reader resets it
        self._outbox = outbox
        self._arm()

    def answer(self, ping: bytes) -> None:
        self._outbox.send(ping, WSMsgType.PONG)

    def stop(self) -> None:
        self._timer.cancel()

    def _arm(self) -> None:
        self._timer = asyncio.get_running_loop().call_later(CHECK_EVERY_S, self._check)

    def _check(self) -> None:
        self.silent_checks += 1
        if self.silent_checks == 2:
            self._outbox.send(b"", WSMsgType.PING)
        elif self.silent_checks > 2:
            self._outbox.cut_off()
        self._arm()
