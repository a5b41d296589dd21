"""The server as a real process."""

import asyncio
import os
import sys
from pathlib import Path
from subprocess import PIPE

import aiohttp

from tests.support.folders import new_folder
from tests.support.forks import CAN_FORK, fork_command
from tests.support.programs import free_port


async def run_command(*arguments, env=None, cwd=None, afresh=False):
    """`afresh` is for a test of how Python itself starts or ends it."""
    words = [str(argument) for argument in arguments]
    if words[0] == "serve" and not cwd:  # a later option wins
        words.insert(1, "--no-scheduled-backups")
    if CAN_FORK and not (afresh or env or cwd):
        return await fork_command(words)
    command = (sys.executable, "-m", "spider_race", *words)
    # No test speaks TLS, and reading the system's certificates slows every start.
    environment = os.environ | {"SSL_CERT_FILE": os.devnull} | (env or {})
    return await asyncio.create_subprocess_exec(
        *command, stdout=PIPE, stderr=PIPE, env=environment, cwd=cwd
    )


async def outcome_of(*arguments, **more):
    """The exit code, and what was printed on each stream."""
    process = await run_command(*arguments, **more)
    try:
        output, errors = await asyncio.wait_for(process.communicate(), 60)
    finally:
        if process.returncode is None:
            process.kill()
    return process.returncode, output.decode(), errors.decode()


async def status_of(url):
    async with aiohttp.request("GET", url) as response:
        return response.status


class ServerProcess:
    def __init__(self, db, *options, pool_size=0, port=None, **launch):
        self.db = db
        self.backup_dir = Path(new_folder())
        # With no pool to fill, the solver works only for a room that waits.
        self._options = (f"--pool-size={pool_size}", "--no-rate-limits", *options)
        self._options = (f"--backup-dir={self.backup_dir}", *self._options)
        self._launch = launch
        self.port = port or free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.process = None

    async def start(self):
        self.process = await run_command(
            "serve", "--port", self.port, "--db", self.db, *self._options, **self._launch
        )
        greeting = await asyncio.wait_for(self.process.stdout.readline(), 30)
        assert self.url in greeting.decode(), await self.process.stderr.read()
        return self

    async def __aenter__(self):
        return await self.start()

    async def __aexit__(self, *_):
        await self.kill()

    async def log(self):
        """Stop it, and give all that it has printed since its greeting."""
        self.process.terminate()
        async with asyncio.timeout(30):
            return b"".join(await self.process.communicate()).decode()

    async def kill(self):
        if self.process.returncode is None:
            self.process.kill()
        await self.process.wait()
