"""The command line in a process of its own, forked from one that has done the imports.

Importing takes half a second, which is most of what a test's server ever does.
"""

import asyncio
import multiprocessing
import os

from spider_race.cli import main

CAN_FORK = "forkserver" in multiprocessing.get_all_start_methods()
_SLOW_TO_IMPORT = [
    *("spider_race.cli", "spider_race.serve", "spider_race.cluster.member"),
    *("spider_race.store.postgres", "spider_race.store.sqlite", "uvloop"),
]


def _run(arguments, output, errors):
    os.dup2(output.fileno(), 1)
    os.dup2(errors.fileno(), 2)
    main(arguments, prog_name="spider-race")


async def _stream_from(connection):
    # As a file, which can be closed twice: by the transport, and by the garbage collector.
    with connection:
        pipe = os.fdopen(os.dup(connection.fileno()), "rb", buffering=0)
    stream = asyncio.StreamReader()
    protocol = asyncio.StreamReaderProtocol(stream)
    await asyncio.get_running_loop().connect_read_pipe(lambda: protocol, pipe)
    return stream


async def fork_command(arguments):
    forks = multiprocessing.get_context("forkserver")
    forks.set_forkserver_preload(_SLOW_TO_IMPORT)
    (output, its_output), (errors, its_errors) = forks.Pipe(False), forks.Pipe(False)
    with its_output, its_errors:
        process = forks.Process(target=_run, args=(arguments, its_output, its_errors), daemon=True)
        # The first start waits for the imports, and a node in this process must keep its lease.
        await asyncio.to_thread(process.start)
    return Fork(process, await _stream_from(output), await _stream_from(errors))


class Fork:
    """Used as asyncio's `Process` is."""

    def __init__(self, process, stdout, stderr):
        self.pid = process.pid
        self.stdout = stdout
        self.stderr = stderr
        self.terminate = process.terminate
        self.kill = process.kill
        self._process = process

    @property
    def returncode(self):
        return self._process.exitcode

    def send_signal(self, number):
        os.kill(self.pid, number)

    async def wait(self):
        while self.returncode is None:  # noqa: ASYNC110
            await asyncio.sleep(0.01)

    async def communicate(self):
        output, errors, _ = await asyncio.gather(
            self.stdout.read(), self.stderr.read(), self.wait()
        )
        return output, errors
