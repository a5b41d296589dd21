import asyncio
import os
import sys
from functools import partial

import pytest

from spider_race.runtime.clock import Clock
from tests.support.client import start_race
from tests.support.clocks import ManualClock
from tests.support.crashes import Load, LostActionsError, careless_server, kill_with_children
from tests.support.decks import WINNABLE
from tests.support.power_cut import Disk
from tests.support.process import ServerProcess
from tests.support.programs import ThrowawayPostgres
from tests.support.site import Site

KILL_ROUNDS = int(os.environ.get("KILL_ROUNDS", "3"))
ROUNDS_IN_ONE_RACE = 100  # or its players would run out of actions

in_stretches = pytest.mark.parametrize("first", range(0, KILL_ROUNDS, ROUNDS_IN_ONE_RACE))


async def survive(server, crash, first):
    """Plays the stretch of rounds that begins with `first`, and checks what was kept."""
    load = await Load(server.url, seed=9 + first).begin()
    for _ in range(min(ROUNDS_IN_ONE_RACE, KILL_ROUNDS - first)):
        await load.play_through(crash)
    await load.finish()
    return load


@pytest.fixture
def report(request, capsys):
    """Prints what a run has checked, if its rounds were asked for."""

    def print_line(load, *more):
        figures = f"{load.rounds} rounds", f"{load.acks} acknowledged actions checked", *more
        if "KILL_ROUNDS" in os.environ:
            with capsys.disabled():  # of a pytest-xdist worker, only stderr is shown
                print(f"\n{request.node.name}: {', '.join(figures)}", file=sys.stderr)

    return print_line


async def test_kill_9_loses_no_acked_action_and_doubles_none(server):
    ann, bo = await start_race(server.url, "Ann", "Bo", cards=WINNABLE.cards)
    line = [*["deal", "undo"] * 150, *WINNABLE.line]
    for acks_before_the_kill in (1, 40, 70):
        for seq, action in list(enumerate(line, 1))[ann.seq : ann.seq + 120]:
            await ann.send_action(action, seq)
        for _ in range(acks_before_the_kill):
            await ann.until("ack")
        await server.kill()
        await ann.close_code()
        acked = ann.seq
        await server.start()
        assert (await ann.enter(ann.room))["you"]["seq"] >= acked
    await ann.send_action(line[ann.seq - 1], ann.seq)
    assert (await ann.play(*line[ann.seq :]))["standing"]["status"] == "won"

    await bo.enter(bo.room)
    await bo.ask("resign")
    record = await bo.api(f"/races/{bo.state['room']['race']}")
    times, moves = zip(*record["actions"][ann.id], strict=True)
    assert list(moves) == [action if isinstance(action, str) else list(action) for action in line]
    assert list(times) == sorted(times)


async def test_the_clock_resumes_where_kill_9_left_it(server, aiohttp_server):
    (ann,) = await start_race(server.url, "Ann")
    await ann.play("deal")
    await ann.send("ping")
    shown = (await ann.until("pong"))["clock_ms"]
    await server.kill()
    an_hour_later = ManualClock()
    an_hour_later.wall_at_start = Clock().wall()
    an_hour_later.advance(3_600_000)
    ann.url = (await Site(aiohttp_server, server.db, an_hour_later).start()).url
    assert shown <= (await ann.enter(ann.room))["clock_ms"] <= shown + 2000


async def test_sigterm_closes_sockets_with_1012_and_exits_quietly(db):
    async with ServerProcess(db, afresh=True) as server:
        (ann,) = await start_race(server.url, "Ann")
        server.process.terminate()
        assert await ann.close_code() == 1012
        _, errors = await server.process.communicate()
    assert (server.process.returncode, errors) == (0, b"")


@in_stretches
async def test_kill_9_at_random_under_load_loses_and_doubles_nothing(server, first, report):
    async def kill_9():
        await server.kill()
        await server.start()

    load = await survive(server, kill_9, first)
    report(load)


@pytest.fixture
def disk(tmp_path):
    return Disk(tmp_path)


@pytest.fixture
def backups(tmp_path):
    return f"--backup-dir={tmp_path / 'backups'}"


async def cut_power(server, disk):
    """Returns whether the database has lost any bytes that were written to it."""
    await kill_with_children(server)
    changed = disk.lose_unsynced()
    await server.start()
    # SQLite never syncs its -shm file, and rebuilds it from the -wal.
    return any(name.endswith((".db", "-wal", "-journal")) for name in changed)


@in_stretches
async def test_a_power_cut_under_load_loses_and_doubles_nothing(disk, backups, first, report):
    dropped = []

    async def cut():
        dropped.append(await cut_power(server, disk))

    async with ServerProcess(disk.folder / "races.db", backups, env=disk.env) as server:
        load = await survive(server, cut, first)
    report(load, f"{sum(dropped)} cuts dropped unsynced bytes")


async def test_a_power_cut_under_load_loses_acked_actions_with_synchronous_off(disk, backups):
    db = disk.folder / "races.db"
    async with ServerProcess(db, backups, env=disk.env) as careful:
        load = await Load(careful.url).begin()
    async with careless_server(db, backups, env=disk.env, port=careful.port) as server:
        await load.come_back()
        with pytest.raises(LostActionsError):
            await load.play_through(partial(cut_power, server, disk))


@pytest.fixture
def lazy_postgres():
    """Unless a session asks for more, its commits stay in PostgreSQL's memory for up to 10 s."""
    postgres = ThrowawayPostgres("fsync=on", "synchronous_commit=off", "wal_writer_delay=10s")
    postgres.start()
    yield postgres
    postgres.remove()


async def stop_immediately(postgres):
    # In a thread, so that the load goes on until PostgreSQL is gone.
    await asyncio.to_thread(postgres.stop)
    await asyncio.to_thread(postgres.start)


@in_stretches
async def test_an_immediate_stop_of_postgres_under_load_loses_and_doubles_nothing(
    lazy_postgres, backups, first, report
):
    async with ServerProcess(lazy_postgres.url("postgres"), backups) as server:
        load = await survive(server, partial(stop_immediately, lazy_postgres), first)
    report(load)


async def test_an_immediate_stop_under_load_loses_acked_actions_with_synchronous_commit_off(
    lazy_postgres, backups
):
    db = lazy_postgres.url("postgres")
    async with ServerProcess(db, backups) as careful:
        load = await Load(careful.url).begin()

    async def stop_again_and_again():
        """PostgreSQL may happen to write its log just before one stop."""
        for _ in range(10):
            await load.play_through(partial(stop_immediately, lazy_postgres))

    async with careless_server(db, backups, port=careful.port):
        await load.come_back()
        with pytest.raises(LostActionsError):
            await stop_again_and_again()
