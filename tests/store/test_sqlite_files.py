"""What hosts do to a SQLite file, behind the server's back."""

import asyncio
import re
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from subprocess import PIPE

import pytest

from tests.support.client import Client, start_race
from tests.support.decks import WINNABLE
from tests.support.process import ServerProcess, outcome_of, status_of
from tests.support.programs import IS_ROOT
from tests.support.samples import FORMATS, SAMPLES, contents, files_in, restore_sample


@pytest.fixture
async def racing(sqlite_db):
    async with ServerProcess(sqlite_db) as server:
        (ann,) = await start_race(server.url, "Ann", cards=WINNABLE.cards)
        await ann.play("deal")
        yield server, ann


async def by_the_command(server, file):
    await outcome_of("backup", "--db", server.db, file)


async def by_an_older_version(_, file):
    shutil.copy(SAMPLES / f"format-{FORMATS[0]}-sqlite.db", file)


async def by_hand_while_stopped(server, file):
    await server.log()
    shutil.copy(server.db, file)
    await server.start()


def restore(file, server):
    return outcome_of("restore", file, "--db", server.db, "--backup-dir", server.backup_dir)


each_kind_of_backup = pytest.mark.parametrize(
    "back_up", [by_the_command, by_an_older_version, by_hand_while_stopped]
)


@each_kind_of_backup
async def test_a_backup_is_never_mixed_with_a_killed_servers_wal(racing, tmp_path, back_up):
    server, _ = racing
    await back_up(server, backup := tmp_path / "backup.db")
    await Client(server.url).sign_in("Bo")
    await server.kill()
    shutil.copy(backup, server.db)
    before = files_in(tmp_path)
    for command in (["serve", "--port=0"], ["admin", "link"], ["backup", tmp_path / "mixed.db"]):
        code, _, errors = await outcome_of(*command, "--db", server.db)
        assert (code, "spider-race.db-wal" in errors, files_in(tmp_path)) == (1, True, before)
    assert (await restore(backup, server))[0] == 0
    assert await contents(server.db) == await contents(str(backup))


async def test_a_wal_whose_file_is_missing_is_not_thrown_away(racing):
    server, _ = racing
    await server.kill()
    delete(Path(server.db))
    assert "spider-race.db-wal" in (await outcome_of("serve", "--port=0", "--db", server.db))[2]


async def test_a_file_that_is_moved_with_its_wal_opens_whole(racing, tmp_path):
    server, ann = racing
    await server.kill()
    for suffix in ("", "-wal"):
        shutil.move(server.db + suffix, tmp_path / f"moved.db{suffix}")
    async with ServerProcess(str(tmp_path / "moved.db"), port=server.port):
        assert (await ann.enter(ann.room))["you"]["seq"] == 1


async def test_restarts_while_a_backup_is_being_read_raise_no_alarm(racing):
    server, ann = racing
    with closing(sqlite3.connect(server.db, isolation_level=None)) as reader:
        reader.executescript("BEGIN; SELECT * FROM players")
        for _ in range(3):
            await server.kill()
            await server.start()
        await server.kill()
    await server.start()
    assert (await ann.enter(ann.room))["you"]["seq"] == 1


def delete(db):
    db.unlink()


def delete_the_folder(db):
    shutil.rmtree(db.parent)
    db.parent.mkdir()


def rename_over(db):
    Path(shutil.copy(SAMPLES / "format-1-sqlite.db", db.with_name("other"))).replace(db)


async def play_until_cut_off(player):
    async def keep_playing():
        while True:
            await player.act("deal" if player.seq % 2 else "undo")

    await asyncio.gather(keep_playing(), return_exceptions=True)


@pytest.mark.parametrize("lose", [delete, delete_the_folder, rename_over])
async def test_a_file_that_goes_is_missed_and_what_it_held_is_saved(racing, lose):
    server, ann = racing
    lose(Path(server.db))
    await play_until_cut_off(ann)
    acknowledged = ann.seq
    assert ann.socket.close_code == 1013
    assert await status_of(f"{server.url}/readyz") == 503
    assert await ann.refusal("/me") == (503, "unavailable")
    (rescued,) = re.findall(r"is saved in (\S+\.db)", await server.log())
    assert (await restore(rescued, server))[0] == 0
    await server.start()
    assert (await ann.enter(ann.room))["you"]["seq"] in (acknowledged, acknowledged + 1)


async def test_a_file_that_goes_just_before_the_stop_is_saved_too(racing):
    server, _ = racing
    delete(Path(server.db))
    (rescued,) = re.findall(r"is saved in (\S+\.db)", await server.log())
    assert len((await contents(rescued))["players"]) == 1


@pytest.mark.parametrize("back_up", [by_the_command, by_an_older_version])
async def test_a_backup_copied_over_a_running_server_stops_it_and_stays_whole(
    racing, tmp_path, back_up
):
    server, ann = racing
    await back_up(server, backup := tmp_path / "backup.db")
    shutil.copyfile(backup, server.db)
    assert await ann.close_code() == 1013
    assert await status_of(f"{server.url}/readyz") == 503
    assert "spider-race restore" in await server.log()
    assert files_in(tmp_path)[Path(server.db)] == files_in(tmp_path)[backup]


@pytest.mark.parametrize("suffix", ["-wal", "-shm"])
async def test_a_deleted_side_file_costs_only_a_reconnect(racing, suffix):
    server, ann = racing
    delete(Path(server.db + suffix))
    assert await ann.close_code() == 1013
    await ann.come_back()
    await ann.play("deal")
    await server.kill()
    await server.start()
    assert (await ann.enter(ann.room))["you"]["seq"] == 2


async def serve_within_permissions(db, tmp_path):
    """Its first line. Root would otherwise write to anything."""
    bound = ["setpriv", "--bounding-set=-dac_override"] if IS_ROOT else []
    options = f"--db={db}", "--port=0", "--pool-size=0", f"--backup-dir={tmp_path}"
    command = *bound, sys.executable, "-m", "spider_race", "serve", *options
    server = await asyncio.create_subprocess_exec(*command, stdout=PIPE, stderr=PIPE)
    if greeting := await server.stdout.readline():
        server.terminate()
    return (greeting or (await server.communicate())[1]).decode()


async def test_a_read_only_file_is_refused_and_serves_once_it_is_writable(tmp_path):
    await restore_sample(FORMATS[-1], str(db := tmp_path / "spider-race.db"))
    db.chmod(0o444)
    assert "read-only" in await serve_within_permissions(db, tmp_path)
    (tmp_path / "spider-race.db-shm").write_bytes(bytes(32_768))  # as any reader may leave it
    (tmp_path / "spider-race.db-shm").chmod(0o444)
    db.chmod(0o644)
    assert "Spider Race is at" in await serve_within_permissions(db, tmp_path)
