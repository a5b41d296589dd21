"""What waits to go out on one socket."""

import asyncio
from collections import deque
from collections.abc import Callable

from aiohttp import WSMsgType, web

from spider_race.live.connection import Close

MOST_BYTES = 2 * 1024 * 1024


class Outbox:
    """A reader that falls too far behind is cut off, and comes back to a fresh `state`."""

    def __init__(self, socket: web.WebSocketResponse, cut_off: Callable[[], None]) -> None:
        self._socket = socket
        self._cut_off = cut_off
        self._payloads: deque[bytes] = deque()
        self._size = 0
        self._has_work = asyncio.Event()
        self.close_code: Close | None = None

    def send(self, payload: bytes) -> None:
        if self.close_code:
            return
        self._payloads.append(payload)
        self._size += len(payload)
        self._has_work.set()
        if self._size > MOST_BYTES:
            self._payloads.clear()
            self.close(Close.TRY_AGAIN)
            self._cut_off()  # a close frame would only queue behind what isn't being read

    def close(self, code: Close) -> None:
        self.close_code = self.close_code or code
        self._has_work.set()

    async def keep_sending(self) -> None:
        try:
            while self._payloads or not self.close_code:
                if self._payloads:
                    payload = self._payloads.popleft()
                    self._size -= len(payload)
                    await self._socket.send_frame(payload, WSMsgType.TEXT)
                else:
                    self._has_work.clear()
                    await self._has_work.wait()
            await self._socket.close(code=self.close_code, message=self._reason())
        except ConnectionError:
            pass  # the reading side sees it too, and cleans up

    def _reason(self) -> bytes:
        return self.close_code.name.lower().encode() if self.close_code else b""
