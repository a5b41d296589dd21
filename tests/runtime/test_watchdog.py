import pytest

from tests.support.client import Client
from tests.support.process import ServerProcess

SLOW_NAMES = """
import time
from spider_race.features.accounts import service
def a_slow_check(name):
    {slow}
    return name
service.checked_name = a_slow_check
"""
SPINS = "end = time.process_time() + 0.3\n    while time.process_time() < end: pass"


@pytest.mark.parametrize("slow", [SPINS, "time.sleep(1.5)"], ids=["computing", "blocked"])
async def test_the_log_names_what_held_the_event_loop(sqlite_db, tmp_path, slow):
    (tmp_path / "sitecustomize.py").write_text(SLOW_NAMES.format(slow=slow))
    async with ServerProcess(sqlite_db, env={"PYTHONPATH": str(tmp_path)}) as server:
        await Client(server.url).sign_in("a secret name")
        await server.process.stderr.readuntil(b"The event loop was held for")
        await server.process.stderr.readuntil(b"in a_slow_check")
        assert "a secret name" not in await server.log()
