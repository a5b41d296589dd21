"""A TCP proxy on loopback that can be slow, hold back or lose what it is given, or hang up."""

import asyncio
import socket
import struct
from contextlib import contextmanager, suppress


class Proxy:
    def __init__(self, target_port, port=0):
        self.port = port
        self.delay_s = 0
        self.bytes_down = 0
        self.loses = set()  # of "up" and "down"
        self._target_port = target_port
        self._writers = set()
        self._lets_through = asyncio.Event()
        self._lets_through.set()

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._accept, "127.0.0.1", self.port)
        self.port = self._server.sockets[0].getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        return self

    async def __aexit__(self, *_):
        self._server.close()
        self.hang_up()

    def rerouted(self, url):
        """The same URL of the target's, but through this proxy."""
        return url.replace(str(self._target_port), str(self.port), 1)

    def hang_up(self):
        self.loses = set()
        for writer in self._writers:
            writer.transport.abort()
        self._writers.clear()

    def reset(self):
        """Hangs up as a crashed peer does, with a TCP reset."""
        without_lingering = struct.pack("ii", 1, 0)
        for writer in self._writers:
            if not writer.is_closing():
                connection = writer.get_extra_info("socket")
                connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, without_lingering)
        self.hang_up()

    @contextmanager
    def holding(self):
        """Nothing arrives until the block ends, however long a busy machine takes over it."""
        self._lets_through.clear()
        try:
            yield
        finally:
            self._lets_through.set()

    def rewrite(self, request):
        return request

    async def _accept(self, near_reader, near_writer):
        with suppress(OSError):
            far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._target_port)
            self._writers |= {near_writer, far_writer}
            await asyncio.gather(
                self._carry("up", near_reader, far_writer),
                self._carry("down", far_reader, near_writer),
            )
        near_writer.close()

    async def _carry(self, direction, reader, writer):
        loop = asyncio.get_running_loop()
        in_transit = asyncio.Queue()

        async def deliver():
            while parcel := await in_transit.get():
                due, data = parcel
                await asyncio.sleep(due - loop.time())
                await self._lets_through.wait()
                if not writer.is_closing():
                    writer.write(data)
            writer.close()

        delivering = asyncio.create_task(deliver())
        with suppress(OSError):
            while data := await reader.read(65536):
                self.bytes_down += len(data) if direction == "down" else 0
                if direction not in self.loses:
                    data = self.rewrite(data) if direction == "up" else data
                    in_transit.put_nowait((loop.time() + self.delay_s, data))
        in_transit.put_nowait(None)
        await delivering
