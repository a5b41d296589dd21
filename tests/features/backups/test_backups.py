import os
import shutil
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

from spider_race.features.backups.folder import SPARE_BYTES
from spider_race.features.backups.service import RETRY_AFTER_MS
from spider_race.runtime.clock import DAY_MS
from tests.support.client import eventually
from tests.support.clocks import ManualClock
from tests.support.console import operator_of
from tests.support.daily import HOUR
from tests.support.process import run_command
from tests.support.samples import contents, restore_sample
from tests.support.site import Site


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "kept"


@pytest.fixture
def serve(aiohttp_server, folder):
    def start(db):
        settings = {"backup_dir": str(folder), "scheduled_backups": True}
        return Site(aiohttp_server, str(db), ManualClock(), **settings).start()

    return start


async def tried_now(site):
    """The console's view, once a backup has been made or has failed at the clock's moment."""
    operator = await operator_of(site)

    async def view_if_tried():
        view = await operator.api("/admin/backups")
        tries = filter(None, [view["latest"], view["failed"]])
        return any(each["made_at"] == site.clock.wall() for each in tries) and view

    return await eventually(view_if_tried)


async def next_backup(site, after_ms=DAY_MS):
    await site.restart(outage_ms=after_ms)
    return (await tried_now(site))["latest"]["file"]


async def keep_only(count, site):
    await (await operator_of(site)).api("/admin/settings", {"backups_kept": count})


def names_in(folder):
    return sorted(file.name for file in folder.glob("*.db"))


async def test_a_site_that_nobody_has_set_up_is_backed_up(tmp_path):
    server = await run_command("serve", "--port=0", "--pool-size=0", cwd=tmp_path)

    async def made():
        return names_in(tmp_path / "backups")

    (name,) = await eventually(made)
    files = *tmp_path.glob("spider-race.db"), *tmp_path.glob("*-wal"), tmp_path / "backups" / name
    assert [file.stat().st_mode & 0o777 for file in files] == [0o600] * 3
    server.terminate()
    await server.wait()
    assert (await contents(str(tmp_path / "backups" / name)))["players"] == set()


async def test_there_is_one_a_day_and_seven_stay(serve, sqlite_db, folder):
    site = await serve(sqlite_db)
    made = [(await tried_now(site))["latest"]["file"]]
    (folder / "by-hand.db").touch()
    await site.restart(outage_ms=DAY_MS - HOUR)
    made += [await next_backup(site, pause_ms) for pause_ms in (HOUR, *[DAY_MS] * 6)]
    assert names_in(folder) == ["by-hand.db", *made[1:]]


async def test_when_all_have_gone_another_is_made_within_an_hour(serve, sqlite_db, folder):
    site = await serve(sqlite_db)
    await tried_now(site)
    (folder / names_in(folder)[0]).unlink()
    name = await next_backup(site, HOUR)
    assert names_in(folder) == [name]
    shutil.rmtree(folder)
    folder.touch()
    await site.restart(outage_ms=1000)
    assert "not a folder" in (await tried_now(site))["failed"]["problem"]


async def test_one_that_fails_is_said_and_tried_again(serve, db, folder, caplog):
    folder.write_text("a file, in the way")
    site = await serve(db)
    ann, view = await site.player("Ann"), await tried_now(site)
    assert (view["latest"], "kept" in view["failed"]["problem"]) == (None, True)
    assert "No backup was made" in caplog.text
    folder.unlink()
    name = await next_backup(site, RETRY_AFTER_MS)
    assert (await tried_now(site))["failed"] is None
    assert [row[0] for row in (await contents(str(folder / name)))["players"]] == [ann.id]


async def test_one_that_would_fill_the_disk_is_skipped_loudly(
    serve, db, folder, monkeypatch, caplog
):
    site = await serve(db)
    first = (await tried_now(site))["latest"]
    await keep_only(1, site)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=SPARE_BYTES + 1000))
    await site.restart(outage_ms=DAY_MS)
    view = await tried_now(site)
    assert (view["latest"], names_in(folder)) == (first, [first["file"]])
    assert "fill the disk" in view["failed"]["problem"]
    assert "fill the disk" in caplog.text


async def test_one_that_is_no_longer_in_the_folder_is_not_shown(serve, sqlite_db, folder):
    site = await serve(sqlite_db)
    await tried_now(site)
    shutil.rmtree(folder)
    assert (await (await operator_of(site)).api("/admin/backups"))["latest"] is None


@pytest.mark.parametrize("is_stopped", [False, True])
async def test_a_backup_that_is_served_is_never_rotated_away(serve, sqlite_db, folder, is_stopped):
    site = await serve(sqlite_db)
    await keep_only(1, site)
    await tried_now(site)
    oldest = await next_backup(site)
    served = await serve(folder / oldest)
    ann = await served.player("Ann")
    await next_backup(served, 2 * DAY_MS)
    if is_stopped:
        await served.stop()
    await next_backup(site)
    assert [row[0] for row in (await contents(str(folder / oldest)))["players"]] == [ann.id]


async def test_sites_that_share_a_folder_remove_only_their_own(serve, tmp_path, folder):
    first = await serve(tmp_path / "first.db")
    its_own = (await tried_now(first))["latest"]["file"]
    second = await serve(tmp_path / "second.db")
    await tried_now(second)
    await keep_only(1, second)
    latest = await next_backup(second)
    assert names_in(folder) == [its_own, latest]


async def test_backups_go_on_when_the_clock_is_set_back(serve, sqlite_db, folder):
    site = await serve(sqlite_db)
    await tried_now(site)
    await keep_only(1, site)
    site.clock.wall_at_start -= 365 * DAY_MS
    latest = await next_backup(site)
    assert names_in(folder) == [latest]


async def test_what_a_killed_backup_left_is_removed_a_day_later(serve, sqlite_db, folder):
    for name in ("old", "new"):
        (folder / f".unfinished-backup-{name}").mkdir(parents=True)
    os.utime(folder / ".unfinished-backup-old", (0, 0))
    await tried_now(await serve(sqlite_db))
    assert [draft.name for draft in folder.glob(".*")] == [".unfinished-backup-new"]


async def test_a_site_whose_settings_predate_the_default_gets_it(serve, sqlite_db):
    await restore_sample(8, sqlite_db)
    with closing(sqlite3.connect(sqlite_db, isolation_level=None)) as database:
        saved = '{"name":"Club","backup_every_h":null,"backups_kept":3}'
        database.execute("INSERT INTO site_rules VALUES (1, ?)", [saved])
    assert (await tried_now(await serve(sqlite_db)))["every_h"] == 24
