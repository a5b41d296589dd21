import psutil
import pytest

from tests.support.client import eventually, start_race
from tests.support.process import ServerProcess


@pytest.fixture
async def server(sqlite_db):
    process = await ServerProcess(sqlite_db, pool_size=20).start()  # keeps the worker busy
    yield process
    await process.kill()


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


async def worker_of(server, but=None):
    async def lowly_child():
        parent = psutil.Process(server.process.pid)
        living = [child for child in parent.children() if child != but and is_alive(child)]
        return next((child for child in living if child.nice() > parent.nice()), None)

    return await eventually(lowly_child)


async def test_a_worker_that_dies_is_replaced(server):
    first = await worker_of(server)
    first.kill()
    assert await worker_of(server, but=first)
    (ann,) = await start_race(server.url, "Ann", suits=4)
    assert ann.state["room"]["proof"] == "proven"


async def test_no_worker_outlives_a_server_that_is_killed(server):
    worker = await worker_of(server)
    await server.kill()

    async def is_gone():
        return not is_alive(worker)

    assert await eventually(is_gone)
