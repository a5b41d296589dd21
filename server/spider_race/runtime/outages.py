"""Tells an outage of something that we depend on from a bug of ours."""

from traceback import walk_tb

_TRANSPORTS = ("uvloop", "asyncio.selector_events", "asyncio.proactor_events", "asyncio.sslproto")


class OutageError(Exception):
    """The database, NATS or another node can't be reached for now. No traceback is logged."""


def is_write_to_closed_socket(error: Exception) -> bool:
    """For one turn of the event loop, asyncpg and nats-py don't know that their socket has closed.

    A write then fails inside the loop's transport, with no OSError: uvloop raises RuntimeError,
    and Python 3.12 and early 3.13 raise TypeError or AttributeError.
    """
    if not isinstance(error, RuntimeError | TypeError | AttributeError):
        return False
    *_, (innermost, _line) = walk_tb(error.__traceback__)
    return str(innermost.f_globals.get("__name__")).startswith(_TRANSPORTS)
