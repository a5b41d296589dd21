"""Takes a lone, short text frame straight from the transport, with no task to wake.

It stands in front of aiohttp by asyncio's `set_protocol`, and passes on all else unchanged.
"""

import asyncio
from collections.abc import Callable

# RFC 6455, section 5.2. A client's frames are masked.
_FINAL = _MASKED = 0x80
_WHOLE_TEXT = _FINAL | 0x1
_HEADER_BYTES = 6
_LONGEST_SHORT = 125
_MOST_BYTES_COUNTED = 4096


class Shortcut(asyncio.Protocol):
    """Takes a frame only when all those passed to aiohttp are handled, so frames stay in order."""

    __slots__ = ("_aiohttp", "_has_lost_count", "_unhandled", "offer")

    def __init__(self, transport: asyncio.Transport) -> None:
        aiohttp = transport.get_protocol()
        assert isinstance(aiohttp, asyncio.Protocol)
        self.offer: Callable[[str], bool] | None = None  # says whether it has taken the frame
        self._aiohttp = aiohttp
        self._unhandled = 0
        self._has_lost_count = False
        transport.set_protocol(self)

    def note_handled(self) -> None:
        """Call this after handling each frame that came through aiohttp."""
        self._unhandled -= 1
        self._has_lost_count |= self._unhandled < 0

    def data_received(self, data: bytes) -> None:
        length = len(data) - _HEADER_BYTES
        if (
            self.offer
            and not (self._unhandled or self._has_lost_count)
            and 0 < length <= _LONGEST_SHORT
            and data[0] == _WHOLE_TEXT
            and data[1] == _MASKED + length
        ):
            mask = int.from_bytes((data[2:_HEADER_BYTES] * 32)[:length])
            payload = (int.from_bytes(data[_HEADER_BYTES:]) ^ mask).to_bytes(length)
            if payload.isascii() and self.offer(payload.decode()):
                return
        self._count_frames(data)
        self._aiohttp.data_received(data)

    def eof_received(self) -> bool | None:
        return self._aiohttp.eof_received()

    def connection_lost(self, error: Exception | None) -> None:
        self._aiohttp.connection_lost(error)

    def pause_writing(self) -> None:
        self._aiohttp.pause_writing()

    def resume_writing(self) -> None:
        self._aiohttp.resume_writing()

    def _count_frames(self, data: bytes) -> None:
        """Counts the frames passed to aiohttp. A long or split one ends the shortcut for good."""
        start, end = 0, min(len(data), _MOST_BYTES_COUNTED)
        while start + _HEADER_BYTES <= end and data[start] & _FINAL:
            length = data[start + 1] - _MASKED
            if not 0 <= length <= _LONGEST_SHORT:
                break
            start += _HEADER_BYTES + length
            self._unhandled += 1
        self._has_lost_count |= start != len(data)
