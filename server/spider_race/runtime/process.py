"""How a process with many sockets runs its event loop."""

import asyncio
import gc
import sys
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import TypeVar

T = TypeVar("T")

_OBJECTS_BETWEEN_COLLECTIONS = 50_000


def run_with_many_sockets(work: Coroutine[object, object, T]) -> T:
    if sys.platform != "win32":
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    # Sockets live long, and a frame leaves no cycles behind: collecting often would find little.
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    with asyncio.Runner(loop_factory=_loop_factory()) as runner:
        result = runner.run(work)
        gc.freeze()  # or the exit would walk through it all
        return result


def _loop_factory() -> Callable[[], asyncio.AbstractEventLoop] | None:
    try:
        import uvloop
    except ImportError:
        return None
    return uvloop.new_event_loop
