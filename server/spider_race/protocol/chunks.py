"""JSON that is too large to build in one piece."""

from collections.abc import AsyncGenerator, AsyncIterable
from typing import Any

import msgspec
from msgspec import Raw, Struct

Chunks = AsyncGenerator[bytes, None]

_MARK = b"\0"  # JSON never has this byte

# In a typed answer, a HOLE stands for a value that is sent separately.
HOLE: Any = Raw(_MARK)


def around_holes(answer: Struct) -> list[bytes]:
    """Returns the answer's JSON, cut at each `HOLE`."""
    return msgspec.json.encode(answer).split(_MARK)


async def json_list(items: AsyncIterable[object]) -> Chunks:
    separator = b"["
    async for item in items:
        yield separator + msgspec.json.encode(item)
        separator = b","
    yield b"]" if separator == b"," else b"[]"
