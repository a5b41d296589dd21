"""Sends a call to the node that owns what it needs. Its signature says what crosses the wire."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import wraps
from typing import Any, NamedTuple, TypeVar, TypeVarTuple, cast, get_type_hints

from msgspec import DecodeError, Struct, convert, msgpack

from spider_race.refusal import Refusal, RefusedError
from spider_race.rooms.peers import OwnedElsewhereError, Peers
from spider_race.runtime.outages import OutageError
from spider_race.store.journal import Journal

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")
Method = TypeVar("Method", bound=Callable[..., Awaitable[object]])


class _Method(NamedTuple):
    method: Callable[..., Awaitable[object]]
    takes: list[type]
    gives: type


class _Reply(Struct):
    result: Any = None
    refusal: tuple[str, str] | None = None  # its name, and its message


_METHODS: dict[str, _Method] = {}


def rpc(method: Method) -> Method:
    """For a method of a `Sender` that changes nothing before it raises `OwnedElsewhereError`."""
    name, types = method.__name__, get_type_hints(method)
    gives = types.pop("return")
    _METHODS[name] = _Method(method, list(types.values()), gives)

    @wraps(method)
    async def wherever_it_belongs(sender: "Sender", *arguments: object) -> object:
        try:
            return await method(sender, *arguments)
        except OwnedElsewhereError as elsewhere:
            call = msgpack.encode((name, arguments))
            return _result_in(await sender.peers.ask(elsewhere.owner, call), name)

    return cast("Method", wherever_it_belongs)


class Sender:
    def __init__(self, journal: Journal, peers: Peers) -> None:
        self.peers = peers
        self._journal = journal

    async def everywhere(
        self, method: Callable[[*Arguments], Awaitable[T]], *arguments: *Arguments
    ) -> list[T]:
        """The results of an rpc here, and on each other node that answers."""
        results = [await method(*arguments)]
        for reply in await self.peers.ask_others(msgpack.encode((method.__name__, arguments))):
            with suppress(RefusedError):
                results.append(cast("T", _result_in(reply, method.__name__)))
        return results

    async def answer(self, call: bytes) -> bytes:
        """A call that this version doesn't know is refused, as may happen in a rolling upgrade."""
        try:
            name, arguments = msgpack.decode(call)
            method, takes, _ = _METHODS[name]
            result = await method(self, *map(convert, arguments, takes))
            reply = msgpack.encode(_Reply(result))
            await self._journal.settled()
        except RefusedError as error:
            return _refused(error)
        except (OwnedElsewhereError, OutageError, DecodeError, KeyError):
            return _refused(RefusedError(Refusal.UNAVAILABLE))
        return reply


def _refused(error: RefusedError) -> bytes:
    return msgpack.encode(_Reply(refusal=(error.refusal.name, str(error))))


def _result_in(data: bytes, name: str) -> object:
    reply = msgpack.decode(data, type=_Reply)
    if reply.refusal:
        reason, message = reply.refusal
        raise RefusedError(Refusal.__members__.get(reason, Refusal.UNAVAILABLE), message)
    return convert(reply.result, _METHODS[name].gives)
