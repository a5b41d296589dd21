import asyncio
import signal
import socket
import sqlite3
from contextlib import closing

import aiohttp
import asyncpg
import psutil
import pytest

from tests.support.client import eventually, start_race
from tests.support.decks import WINNABLE
from tests.support.process import ServerProcess, outcome_of, status_of
from tests.support.programs import free_port
from tests.support.proxy import Proxy

STEPPED_CLOCK = """
import pathlib, time
step, true_time_ns = pathlib.Path(__file__).with_name("step"), time.time_ns
time.time_ns = lambda: true_time_ns() + int(step.read_text()) * 10**9
time.time = lambda: time.time_ns() / 10**9
"""


async def racing_alone(server):
    (ann,) = await start_race(server.url, "Ann", cards=WINNABLE.cards)
    await ann.play("deal")
    return ann


async def is_told_without_an_ack(server, ann):
    await ann.send_action("deal", 2)
    assert (await ann.close_code(), ann.seq) == (1013, 1)
    assert await status_of(f"{server.url}/healthz") == 200


async def goes_on(server, ann):
    """As a client does: it resends what it has no ack for."""
    await ann.come_back()
    await ann.send_action("deal", 2)
    await ann.catch_up()
    assert (await ann.play("hint"))["standing"]["moves"] == 2
    assert await status_of(f"{server.url}/readyz") == 200
    assert "Traceback" not in await server.log()


async def test_a_race_outlasts_a_restart_of_postgresql(postgres, postgres_db):
    async with ServerProcess(postgres_db) as server:
        ann = await racing_alone(server)
        postgres.stop()
        try:
            assert await ann.close_code() == 1013
            assert await status_of(f"{server.url}/readyz") == 503
        finally:
            postgres.start()
        await goes_on(server, ann)


async def test_an_idle_server_takes_its_lock_again_after_postgresql_restarts(postgres, postgres_db):
    async with ServerProcess(postgres_db) as server:
        postgres.stop()
        postgres.start()
        onlooker = await asyncpg.connect(postgres_db)
        await eventually(lambda: onlooker.fetch("SELECT FROM pg_locks WHERE locktype = 'advisory'"))
        await onlooker.close()
        assert "another" in (await outcome_of("serve", "--port=0", "--db", postgres_db))[2]
        assert await racing_alone(server)


@pytest.mark.parametrize("lost", ["up", "down"], ids=["the commit", "its confirmation"])
async def test_a_commit_that_is_cut_off_counts_once(postgres, postgres_db, lost):
    async with Proxy(postgres.port) as proxy:
        address = f"{proxy.rerouted(postgres_db)}?sslmode=disable"
        async with ServerProcess(address) as server:
            ann = await racing_alone(server)

            def cut_at_the_commit(data):
                if b'"deal"' not in data:  # an action alone is one statement, and so one packet
                    return data
                proxy.rewrite, proxy.loses = bytes, {"down"}
                asyncio.get_running_loop().call_later(0.2, proxy.hang_up)
                return b"" if lost == "up" else data

            proxy.rewrite = cut_at_the_commit
            await is_told_without_an_ack(server, ann)
            assert (await ann.come_back())["you"]["seq"] == {"up": 1, "down": 2}[lost]
            await goes_on(server, ann)


@pytest.mark.skipif(
    not hasattr(psutil, "RLIMIT_FSIZE"), reason="only Linux can limit another process"
)
async def test_nothing_is_acknowledged_while_sqlites_disk_is_full(sqlite_db):
    """A limit on the size of files makes writes fail as they do on a full disk."""
    async with ServerProcess(sqlite_db) as server:
        ann, process = await racing_alone(server), psutil.Process(server.process.pid)
        before = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, (1, before[1]))
        await is_told_without_an_ack(server, ann)
        assert await status_of(f"{server.url}/readyz") == 503
        process.rlimit(psutil.RLIMIT_FSIZE, before)
        await goes_on(server, ann)


async def test_nothing_is_acknowledged_while_another_program_locks_sqlite(sqlite_db):
    async with ServerProcess(sqlite_db) as server:
        ann = await racing_alone(server)
        with closing(sqlite3.connect(sqlite_db, isolation_level=None)) as other_program:
            other_program.execute("BEGIN IMMEDIATE")
            await is_told_without_an_ack(server, ann)
        await goes_on(server, ann)


async def test_steps_of_the_system_clock_change_no_time_or_place(db, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(STEPPED_CLOCK)
    step = tmp_path / "step"

    def set_step(seconds):
        (tmp_path / "next").write_text(str(seconds))
        (tmp_path / "next").replace(step)

    set_step(0)
    async with ServerProcess(db, env={"PYTHONPATH": str(tmp_path)}) as server:
        ann, bo = await start_race(server.url, "Ann", "Bo", cards=WINNABLE.cards)
        today = (await ann.api("/daily/1"))["date"]
        set_step(5 * 86_400)
        assert (await ann.api("/daily/1"))["date"] > today
        await ann.play(*WINNABLE.line)
        set_step(-5 * 86_400)
        await server.kill()
        await server.start()
        await bo.enter(bo.room)
        await bo.play(*WINNABLE.line)
        standings = (await bo.phase("finished"))["standings"]
        assert [standing["place"] for standing in standings] == [1, 2]
        assert 0 <= standings[0]["time_ms"] < standings[1]["time_ms"] < 600_000


async def test_the_log_has_no_secret_and_no_traceback_whatever_is_sent(sqlite_db):
    async with ServerProcess(sqlite_db) as server:
        (ann,) = await start_race(server.url, "Ann", seed="the secret seed")
        invite, token = ann.state["you"]["invite"], ann.token
        upgrade = "Upgrade: websocket\r\nConnection: upgrade\r\nSec-WebSocket-Version: 13"
        for request in (
            f"GET /j/{invite} HTTP/1.1\r\nHost: x\r\n\r\n",
            f"GET /j/{invite} HTTP/9\r\n\r\n",
            f"GET / HTTP/1.1\r\nHost: x\r\nAuthorization : Bearer {token}\r\n\r\n",
            "GET /api/v1/site HTTP/1.1\r\nHost: [:x\r\nOrigin: http://[\r\n\r\n",
            "GET /api/v1/me HTTP/1.1\r\nHost: x\r\nCookie: spider_race=\xff\r\n\r\n",
            "GET /api/v1/daily/1?date=%ff&by=\xff HTTP/1.1\r\nHost: x\r\n\r\n",
            "GET /j/%ff%00\xff HTTP/1.1\r\nHost: x\r\n\r\n",
            f"GET /api/v1/rooms/x/ws HTTP/1.1\r\nHost: x\r\n{upgrade}\r\n\r\n",
            "POST /api/v1/players HTTP/1.1\r\nHost: x\r\n"
            "Content-Encoding: gzip\r\nContent-Length: 2\r\n\r\n{}",
        ):
            reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
            writer.write(request.encode("latin-1"))
            assert b" 500 " not in await reader.readline(), request
            writer.close()
        log = await server.log()
    assert not [word for word in (invite, token, "secret seed", "Traceback") if word in log], log


async def test_a_visitor_who_leaves_before_the_upgrade_is_answered_is_not_logged(sqlite_db):
    upgrade = (
        "GET /api/v1/rooms/x/ws HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\n"
        "Connection: upgrade\r\nSec-WebSocket-Version: 13\r\n"
        f"Sec-WebSocket-Key: {'A' * 22}==\r\n\r\n"
    )
    async with ServerProcess(sqlite_db) as server:
        server.process.send_signal(signal.SIGSTOP)
        with socket.create_connection(("127.0.0.1", server.port)) as visitor:
            visitor.sendall(upgrade.encode())
        server.process.send_signal(signal.SIGCONT)
        assert await status_of(f"{server.url}/readyz") == 200
        assert await server.log() == ""


async def test_metrics_are_served_apart_and_only_when_asked_for(sqlite_db):
    port = free_port()
    async with ServerProcess(sqlite_db, "--metrics-port", port) as server:
        _ann = await racing_alone(server)
        async with aiohttp.request("GET", f"http://127.0.0.1:{port}/metrics") as response:
            lines = (await response.text()).splitlines()
        values = dict(line.removeprefix("spider_race_").rsplit(" ", 1) for line in lines)
        assert (values["sockets"], values["rooms"]) == ("1.0", "1.0")
        assert float(values["ack_latency_seconds_count"]) == float(values["batch_rows_count"]) > 0
        assert {"loop_lag_seconds_count", 'pool_deals{suits="4"}'} <= set(values)
        assert await status_of(f"{server.url}/metrics") == 404
