"""One generation's connection to NATS. It never reconnects: the next generation makes its own."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress

from nats.aio.client import Client
from nats.aio.msg import Msg
from nats.errors import Error as NatsError
from nats.errors import NoRespondersError

from spider_race.cluster.nats_urls import NatsServer, servers_in
from spider_race.rooms.peers import CutOffError, NodeGoneError
from spider_race.runtime.outages import is_write_to_closed_socket

_PATIENCE_S = 2
_CLOSE_WAIT_S = 0.3


def subject_of(generation: str, topic: str) -> str:
    return f"spider-race.{generation}.{topic}"


class Bus:
    def __init__(self, url: str, generation: str) -> None:
        self._servers = servers_in(url)
        self._echo = subject_of(generation, "echo")
        self._client = Client()
        self._last_error: Exception | None = None

    async def connect(self) -> None:
        """Connects to the first of the servers that answers."""
        if not self._servers:
            raise CutOffError("--nats names no server")
        for server in self._servers[:-1]:
            with suppress(CutOffError):
                return await self._connect_to(server)
        return await self._connect_to(self._servers[-1])

    async def _connect_to(self, server: NatsServer) -> None:
        self._client, self._last_error = Client(), None
        with self._as_cut_off():
            await self._client.connect(
                server.address,
                user=server.user,
                password=server.password,
                token=server.token,
                error_cb=self._note,
                name="spider-race",
                allow_reconnect=False,
                connect_timeout=_PATIENCE_S,
                # Without these two, the first connection would be retried for minutes.
                max_reconnect_attempts=1,
                reconnect_time_wait=0,
            )
        await self.listen(self._echo, self._answer_echo)

    async def close(self) -> None:
        if self._client.is_connected:
            with suppress(CutOffError), self._as_cut_off():
                async with asyncio.timeout(_CLOSE_WAIT_S):
                    await self._client.close()

    async def listen(self, subject: str, hear: Callable[[Msg], Awaitable[None]]) -> None:
        with self._as_cut_off():
            await self._client.subscribe(subject, cb=hear)

    async def publish(self, subject: str, data: bytes) -> None:
        with self._as_cut_off():
            await self._client.publish(subject, data)

    async def request(self, subject: str, data: bytes, most_s: float) -> bytes:
        with self._as_cut_off():
            return (await self._client.request(subject, data, most_s)).data

    async def round_trip(self) -> None:
        """Send ourselves a message. `flush` succeeds even if permissions block our messages."""
        await self.request(self._echo, b"", _PATIENCE_S)

    async def _answer_echo(self, message: Msg) -> None:
        await message.respond(b"")

    async def _note(self, error: Exception) -> None:
        """Keep the error for our own message. The client would log a traceback for each try."""
        self._last_error = error

    @contextmanager
    def _as_cut_off(self) -> Iterator[None]:
        """Turn the client's errors into `CutOffError`, without the URL and its password."""
        cancellations = _cancellations()
        try:
            yield
        except NoRespondersError:
            raise NodeGoneError("NATS: nobody listens there") from None
        except (NatsError, OSError) as error:
            cause = self._last_error or error
            if isinstance(cause, ConnectionRefusedError):
                raise CutOffError("the connection was refused; is NATS running there?") from None
            raise CutOffError(f"NATS: {str(cause) or 'no answer'}") from None
        except Exception as error:
            if not is_write_to_closed_socket(error):
                raise
            raise CutOffError("NATS: the connection was lost") from None
        finally:
            if _cancellations() > cancellations:  # the client swallows a cancellation as it writes
                raise asyncio.CancelledError


def _cancellations() -> int:
    task = asyncio.current_task()
    return task.cancelling() if task else 0
