"""JSON that is too large to build in one piece."""

from collections.abc import AsyncGenerator
from typing import Any

import msgspec
from msgspec import Raw, Struct

Chunks = AsyncGenerator[bytes, None]

_MARK = b"\0"  # JSON never has this byte

# In a typed answer, it stands for a value that is sent separately.
HOLE: Any = Raw(_MARK)


def around_holes(answer: Struct) -> list[bytes]:
    """The answer's JSON, cut at each `HOLE`."""
    return msgspec.json.encode(answer).split(_MARK)
