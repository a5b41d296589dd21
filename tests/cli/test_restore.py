import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.client import Client, start_race
from tests.support.decks import WINNABLE
from tests.support.process import ServerProcess, outcome_of
from tests.support.samples import FORMATS, SAMPLES, assert_whole, contents, files_in, restore_sample

NEWEST_SAMPLE = SAMPLES / f"format-{FORMATS[-1]}-sqlite.db"


def restore(backup, db, folder):
    return outcome_of("restore", backup, "--db", db, "--backup-dir", folder / "kept")


async def test_a_restore_brings_back_the_backups_moment_and_can_be_taken_back(server, tmp_path):
    (ann,) = await start_race(server.url, "Ann", cards=WINNABLE.cards)
    await ann.play("deal")
    await outcome_of("backup", "--db", server.db, backup := tmp_path / "backup.db")
    await ann.play("deal", "deal")
    bo = await Client(server.url).sign_in("Bo")
    await server.kill()
    untouched = backup.read_bytes()

    code, output, _ = await restore(backup, server.db, tmp_path)
    (replaced,) = (tmp_path / "kept").iterdir()
    assert (code, str(replaced) in output, backup.read_bytes()) == (0, True, untouched)
    assert await contents(server.db) == await contents(str(backup))
    await server.start()
    assert (await ann.enter(ann.room))["you"]["seq"] == 1
    assert await bo.refusal("/me") == (401, "unauthorized")
    await server.kill()

    await restore(replaced, server.db, tmp_path)
    await server.start()
    assert (await ann.enter(ann.room))["you"]["seq"] == 3


@pytest.mark.parametrize("version", [FORMATS[0], FORMATS[-1]])
async def test_a_backup_of_any_format_is_restored_in_that_format(db, tmp_path, version):
    backup = str(tmp_path / "backup.db")
    expected = await restore_sample(version, backup)
    assert (await restore(backup, db, tmp_path))[0] == 0
    assert await contents(db) == await contents(backup)
    async with ServerProcess(db) as server:
        assert await assert_whole(server.url, expected)


def run_script(file, script):
    with closing(sqlite3.connect(file)) as database:
        database.executescript(script)


def changed(script):
    return lambda file: run_script(shutil.copy(NEWEST_SAMPLE, file), script)


def cut(length):
    return lambda file: file.write_bytes(NEWEST_SAMPLE.read_bytes()[:length])


def scribbled(file):
    whole = NEWEST_SAMPLE.read_bytes()
    file.write_bytes(whole[:40_960] + b"\xff" * 8192 + whole[49_152:])


BAD_BACKUPS = {
    "missing": (lambda file: None, "no such file"),
    "a folder": (Path.mkdir, "no such file"),
    "empty": (Path.touch, "no Spider Race data"),
    "cut at a page": (cut(-4096), "cut short"),
    "cut by a byte": (cut(-1), "cut short"),
    "scribbled on": (scribbled, "damaged"),
    "text": (lambda file: file.write_text("Dear diary, " * 100), "not a database"),
    "foreign": (lambda file: run_script(file, "CREATE TABLE recipes (name)"), "another program's"),
    "newer": (changed("UPDATE schema_version SET version = 99"), "newer"),
    "unfinished": (changed("UPDATE schema_version SET version = 0"), "cut short"),
    "without a table": (changed("DROP TABLE timelines"), "not a whole"),
}


async def test_what_is_no_whole_backup_is_refused_and_changes_nothing(db, tmp_path):
    await restore_sample(FORMATS[-1], db)
    before = await contents(db)
    for name, (make, cause) in BAD_BACKUPS.items():
        make(file := tmp_path / name)
        files = files_in(tmp_path)
        code, _, errors = await restore(file, db, tmp_path)
        assert (code, cause in errors, errors.count("\n")) == (1, True, 1), (name, errors)
        assert files_in(tmp_path) == files, name
    assert await contents(db) == before


async def test_a_restore_is_refused_while_a_server_runs(server, tmp_path):
    ann = await Client(server.url).sign_in("Ann")
    code, _, errors = await restore(NEWEST_SAMPLE, server.db, tmp_path)
    assert (code, "server is using it" in errors) == (1, True)
    assert (await ann.api("/me"))["player"]["name"] == "Ann"
    assert not (tmp_path / "kept").exists()


async def test_nothing_is_replaced_that_could_not_be_saved(db, tmp_path):
    await restore_sample(1, db)
    before = await contents(db)
    (tmp_path / "kept").write_text("a file, in the way")
    code, _, errors = await restore(NEWEST_SAMPLE, db, tmp_path)
    assert (code, "kept" in errors, await contents(db)) == (1, True, before)


@pytest.mark.parametrize("name", ["scribbled on", "newer"])
async def test_a_file_that_cannot_be_read_is_saved_as_it_lies(sqlite_db, tmp_path, name):
    BAD_BACKUPS[name][0](Path(sqlite_db))
    (unreadable,) = files_in(tmp_path).values()
    assert (await restore(NEWEST_SAMPLE, sqlite_db, tmp_path))[0] == 0
    assert list(files_in(tmp_path / "kept").values()) == [unreadable]
    assert [file.stat().st_mode & 0o777 for file in (tmp_path / "kept").iterdir()] == [0o600]
    assert await contents(sqlite_db) == await contents(str(NEWEST_SAMPLE))


async def test_another_programs_database_is_not_replaced(sqlite_db, tmp_path):
    run_script(sqlite_db, "CREATE TABLE recipes (name)")
    before = files_in(tmp_path)
    code, _, errors = await restore(NEWEST_SAMPLE, sqlite_db, tmp_path)
    assert (code, "another program's" in errors, files_in(tmp_path)) == (1, True, before)


async def test_a_restore_that_fails_halfway_changes_nothing(db, tmp_path):
    await restore_sample(1, db)
    before = await contents(db)
    changed("DELETE FROM rooms")(orphans := tmp_path / "orphans.db")
    assert (await restore(orphans, db, tmp_path))[0] == 1
    assert await contents(db) == before
