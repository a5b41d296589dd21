import signal

import pytest

from tests.support.process import outcome_of

SIGNALS_ITSELF_IN_MID_COPY = """
import os, signal
signal.signal(signal.SIGINT, signal.default_int_handler)  # a background shell job ignores it
from spider_race.store import sqlite_files
commit = sqlite_files.commit
def commit_and_signal(connection, writes):
    commit(connection, writes)
    if "INSERT INTO players" in writes[0].sql:
        os.kill(os.getpid(), int(os.environ["SIGNAL"]))
sqlite_files.commit = commit_and_signal
"""


async def interrupted_backup(site, folder, number):
    """Gives the exit code, and all that is left where the backup should be."""
    await site.race("Ann")
    (folder / "sitecustomize.py").write_text(SIGNALS_ITSELF_IN_MID_COPY)
    (backups := folder / "backups").mkdir()
    settings = {"PYTHONPATH": str(folder), "SIGNAL": str(number.value)}
    code, _, errors = await outcome_of("backup", "--db", site.db, backups / "b.db", env=settings)
    assert "Traceback" not in errors
    return code, list(backups.rglob("*"))


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
async def test_a_backup_that_is_told_to_stop_leaves_nothing(any_site, tmp_path, number):
    code, left = await interrupted_backup(any_site, tmp_path, number)
    assert (code != 0, left) == (True, [])


async def test_what_a_killed_backup_leaves_is_no_backup_by_name_or_to_a_server(site, tmp_path):
    _, left = await interrupted_backup(site, tmp_path, signal.SIGKILL)
    assert all("unfinished" in path.name for path in left)
    draft = next(path for path in left if path.name == "unfinished")
    assert "cut short" in (await outcome_of("serve", "--port", 0, "--db", draft))[2]
