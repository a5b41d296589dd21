"""The server as a process: listen, say where, and stop when told."""

import asyncio
import errno
import signal
from collections.abc import Callable
from contextlib import suppress

from aiohttp import web

from spider_race.app import build_app, database_at
from spider_race.clock import Clock
from spider_race.config import Config
from spider_race.store.database import StoreError
from spider_race.web.addresses import lan_urls, own_url

_SHUTDOWN_WAIT_S = 0.5


class StartError(Exception):
    """The server can't start, for a reason that its host can mend."""


def serve(config: Config) -> None:
    with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=_loop_factory()) as runner:
        runner.run(_serve(config))


def _loop_factory() -> Callable[[], asyncio.AbstractEventLoop] | None:
    try:
        import uvloop
    except ImportError:
        return None
    return uvloop.new_event_loop


async def _serve(config: Config) -> None:
    stop = asyncio.Event()
    with suppress(NotImplementedError):  # on Windows, Ctrl+C alone stops it
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
    runner = await _start_app(config)
    try:
        port = await _listen(runner, config)
        print(f"Spider Race is at {own_url(config.host, port)}", flush=True)
        for url in lan_urls(config.host, port):
            print(f"Friends on your network open {url}", flush=True)
        await stop.wait()
    finally:
        await runner.cleanup()


async def _start_app(config: Config) -> web.AppRunner:
    try:
        database = database_at(config.db)
    except StoreError as error:
        raise StartError(str(error)) from None
    app = build_app(config, database, Clock())
    # No access log: an invite is part of an address.
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=_SHUTDOWN_WAIT_S)
    try:
        await runner.setup()
    except StoreError as error:
        raise StartError(f"Can't use the database {database}: {error}") from None
    return runner


async def _listen(runner: web.AppRunner, config: Config) -> int:
    try:
        await web.TCPSite(runner, config.host, config.port).start()
    except (OSError, UnicodeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            message = f"Port {config.port} is already in use. Choose another with --port."
        else:
            message = f"Can't listen on {config.host}, port {config.port}: {error}"
        raise StartError(message) from None
    return int(runner.addresses[0][1])
