"""Nodes as real processes, which are killed, frozen and cut off."""

import asyncio
import signal
from contextlib import suppress

import aiohttp
import asyncpg
import pytest

from spider_race.store.fence import SESSION_TRUSTED_S
from tests.support.client import Client, eventually, gather_room, start_race
from tests.support.cluster import node, reenter, running
from tests.support.decks import WINNABLE
from tests.support.process import ServerProcess, outcome_of
from tests.support.programs import free_port
from tests.support.proxy import Proxy

NO_FENCE = """
from spider_race.store.fence import TimeFence
TimeFence.hold_lease = lambda self, until: None
"""
NO_OWN_TIMING = """
from spider_race.store.fence import TimeFence
TimeFence.hold_lease = lambda self, until: setattr(self, "lease_ends", until + 3600)
"""
LONG_LEASE = """
from spider_race.cluster import ownership
from spider_race.store import leases
ownership.LEASE_S = 3600
for name in ("_TAKE", "_RENEW", "_CUT_BACK"):
    setattr(leases, name, getattr(leases, name).replace("5000", "3600000"))
"""


def patched_node(db, nats, folder, patch):
    (folder / "sitecustomize.py").write_text(patch)
    return node(db, nats.url, env={"PYTHONPATH": str(folder)})


async def readiness_becomes(server, status):
    async def has_it():
        async with aiohttp.request("GET", f"{server.url}/readyz") as response:
            return response.status == status

    await eventually(has_it)


async def race_on(owner, edge):
    """Ann is connected to the room's node, and Bo is relayed."""
    ann, bo = await start_race(owner.url, "Ann", "Bo", cards=WINNABLE.cards)
    await reenter(bo, edge)
    for player in (ann, bo):
        await player.play("deal")
    return ann, bo


async def go_on(server, *players):
    for player in players:
        columns = player.columns
        you = (await reenter(player, server))["you"]
        assert (you["seq"], you["columns"]) == (1, columns)
        assert (await player.play("deal"))["standing"]["stock"] == 3


async def test_a_killed_nodes_race_goes_on_without_waiting_for_its_lease(
    postgres_db, nats, tmp_path
):
    nodes = (patched_node(postgres_db, nats, tmp_path, LONG_LEASE) for _ in range(2))
    async with running(*nodes) as (owner, edge):
        ann, bo = await race_on(owner, edge)
        await ann.send("ping")
        shown = (await ann.until("pong"))["clock_ms"]
        await owner.kill()
        assert await bo.close_code() == 1012
        await go_on(edge, bo, ann)
        assert shown <= bo.state["clock_ms"] < shown + 4000


async def test_a_lease_from_before_the_clock_was_set_back_runs_out_as_usual(postgres_db, nats):
    store = await asyncpg.connect(postgres_db)
    async with node(postgres_db, nats.url) as frozen:
        frozen.process.send_signal(signal.SIGSTOP)
        await store.execute("""
            SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity
            WHERE application_name LIKE 'spider-race %' AND xact_start IS NOT NULL
                AND datname = current_database()
        """)
        lease = "SELECT lease_until FROM runs WHERE id = $1"
        run = await store.fetchval(
            "UPDATE runs SET lease_until = lease_until + 3600000 RETURNING id"
        )
        ahead = await store.fetchval(lease, run)

        async def is_cut_back():
            return (await store.fetchval(lease, run) or 0) < ahead - 3_000_000

        async with node(postgres_db, nats.url):
            await eventually(is_cut_back)
    await store.close()


async def test_a_rolling_upgrade_ends_no_race(postgres_db, nats):
    async with running(*(node(postgres_db, nats.url) for _ in range(2))) as (owner, edge):
        ann, bo = await race_on(owner, edge)
        for leaving, staying in ((owner, edge), (edge, owner)):
            assert await leaving.log() == ""
            assert [await ann.close_code(), await bo.close_code()] == [1012, 1012]
            for player in (ann, bo):
                await reenter(player, staying)
            await leaving.start()
        await go_on(edge, ann, bo)


async def test_a_race_that_nobody_comes_back_to_ends_on_another_node(postgres_db, nats):
    async with running(*(node(postgres_db, nats.url) for _ in range(2))) as (owner, other):
        (ann,) = await start_race(owner.url, "Ann", cards=WINNABLE.cards, time_limit_s=3)
        await owner.log()
        ann.url = other.url

        async def has_a_result():
            return (await ann.api(f"/players/{ann.id}"))["races"]

        assert (await eventually(has_a_result))[0]["time_ms"] == 3000


async def woken_node_is_heard(db, nats, folder, patch, frames):
    """Freeze a room's node, play on elsewhere, send it those frames, and wake it."""
    frozen = patched_node(db, nats, folder, patch)
    async with running(frozen, node(db, nats.url)) as (_, other):
        (stale,) = await start_race(frozen.url, "Ann", cards=WINNABLE.cards)
        await stale.play("deal")
        frozen.process.send_signal(signal.SIGSTOP)
        ann = stale.twin()
        ann.room = stale.room
        await reenter(ann, other)
        await ann.play("deal")
        stale.heard.clear()
        for kind, fields in frames:
            await stale.send(kind, **fields)
        frozen.process.send_signal(signal.SIGCONT)
        with suppress(TimeoutError):
            await asyncio.wait_for(stale.close_code(), 3)
        await readiness_becomes(frozen, 200)
        store = await asyncpg.connect(db)
        stored = await store.fetchval("SELECT count(*) FROM journal WHERE actions LIKE '%undo%'")
        await store.close()
        return {message["type"] for message in stale.heard} | ({"stored"} if stored else set())


PING, UNDO = ("ping", {}), ("undo", {"seq": 2})


async def test_a_woken_node_stores_acks_and_shows_nothing(postgres_db, nats, tmp_path):
    assert not await woken_node_is_heard(postgres_db, nats, tmp_path, "", [PING, UNDO])


async def test_the_database_alone_stops_a_woken_nodes_writes(postgres_db, nats, tmp_path):
    heard = await woken_node_is_heard(postgres_db, nats, tmp_path, NO_OWN_TIMING, [UNDO])
    assert not heard & {"ack", "stored"}


async def test_without_the_fence_a_woken_node_does_all_three(postgres_db, nats, tmp_path):
    heard = await woken_node_is_heard(postgres_db, nats, tmp_path, NO_FENCE, [PING, UNDO])
    assert heard >= {"pong", "ack", "stored"}


async def test_a_node_whose_session_was_ended_unawares_shows_nothing(postgres_db, nats, tmp_path):
    async with patched_node(postgres_db, nats, tmp_path, LONG_LEASE) as frozen:
        (stale,) = await gather_room(frozen.url, "Ann", cards=WINNABLE.cards)
        await stale.proven()
        frozen.process.send_signal(signal.SIGSTOP)
        store = await asyncpg.connect(postgres_db)
        await store.execute("""
            SELECT pg_terminate_backend(pid) FROM pg_stat_activity
            WHERE datname = current_database() AND application_name LIKE 'spider-race %'
        """)
        await store.close()
        async with patched_node(postgres_db, nats, tmp_path, LONG_LEASE) as other:
            ann = stale.twin()
            ann.room = stale.room
            await reenter(ann, other)
            await stale.send("ping")
            frozen.process.send_signal(signal.SIGCONT)
            assert await stale.close_code() == 1012
        assert "pong" not in {message["type"] for message in stale.heard}


async def test_commits_that_are_slower_than_a_takeover_are_still_acknowledged(
    postgres_db, nats, tmp_path
):
    async with patched_node(postgres_db, nats, tmp_path, LONG_LEASE) as server:
        (ann,) = await start_race(server.url, "Ann", cards=WINNABLE.cards)
        store = await asyncpg.connect(postgres_db)
        await store.execute(f"""
            CREATE FUNCTION dawdle() RETURNS trigger LANGUAGE plpgsql
            AS 'BEGIN PERFORM pg_sleep({SESSION_TRUSTED_S + 0.1}); RETURN NEW; END';
            CREATE TRIGGER slow BEFORE INSERT ON journal FOR EACH ROW EXECUTE FUNCTION dawdle();
            CREATE TRIGGER slow BEFORE INSERT ON players FOR EACH ROW EXECUTE FUNCTION dawdle()
        """)
        await store.close()
        crowd = [asyncio.create_task(Client(server.url).sign_in("Guest")) for _ in range(16)]
        await asyncio.wait(crowd, return_when=asyncio.FIRST_COMPLETED)
        assert (await ann.play("deal"))["seq"] == 1
        assert sum(not sign_in.done() for sign_in in crowd) > 1  # the move didn't wait for them all
        for sign_in in crowd:
            sign_in.cancel()
        await asyncio.wait(crowd)


async def test_nats_restarting_costs_a_reconnect(postgres_db, nats):
    async with running(*(node(postgres_db, nats.url) for _ in range(2))) as (owner, edge):
        ann, bo = await race_on(owner, edge)
        nats.stop()
        assert [await ann.close_code(), await bo.close_code()] == [1012, 1012]
        await readiness_becomes(owner, 503)
        nats.start()
        await go_on(owner, ann)
        await go_on(edge, bo)
        assert "Traceback" not in await owner.log() + await edge.log()


@pytest.mark.parametrize("lost", ["nats", "postgres"])
async def test_a_node_that_is_cut_off_says_so_and_loses_its_rooms(
    postgres, postgres_db, nats, lost
):
    async with Proxy(nats.port) as to_nats, Proxy(postgres.port) as to_postgres:
        db = to_postgres.rerouted(postgres_db)
        nodes = node(db, to_nats.rerouted(nats.url)), node(postgres_db, nats.url)
        async with running(*nodes) as (owner, edge):
            ann, bo = await race_on(owner, edge)
            cut = {"nats": to_nats, "postgres": to_postgres}[lost]
            cut.loses = {"up", "down"}
            assert [await ann.close_code(), await bo.close_code()] == [1012, 1012]
            await readiness_becomes(owner, 503)
            await go_on(edge, ann)
            cut.hang_up()
            await go_on(owner, bo)
            assert "Traceback" not in await owner.log()


async def test_a_lost_envelope_costs_a_reconnect_and_never_a_wrong_board(postgres_db, nats):
    async with Proxy(nats.port) as proxy:
        nodes = node(postgres_db, proxy.rerouted(nats.url)), node(postgres_db, nats.url)
        async with running(*nodes) as (owner, edge):
            _, bo = await race_on(owner, edge)

            def misaddress_one_ack(data):
                if b'"ack"' not in data:
                    return data
                proxy.rewrite = bytes
                return data.replace(b".envelopes", b".nowhere")

            proxy.rewrite = misaddress_one_ack
            await bo.send_action("deal", 2)
            assert (await bo.close_code(), bo.seq) == (1012, 1)
            assert (await reenter(bo, edge))["you"]["seq"] == 2


async def refusal_to_serve(*options):
    code, _, errors = await outcome_of("serve", "--port=0", *options)
    assert (code, errors.count("\n")) == (1, 1), errors
    return errors


async def test_lone_servers_and_nodes_do_not_mix(postgres_db, nats):
    async with node(postgres_db, nats.url):
        assert "give each --nats" in await refusal_to_serve("--db", postgres_db)
    async with ServerProcess(postgres_db):
        assert "without --nats" in await refusal_to_serve("--db", postgres_db, "--nats", nats.url)


async def test_nats_with_sqlite_is_refused(sqlite_db):
    assert "needs PostgreSQL" in await refusal_to_serve("--db", sqlite_db, "--nats", "localhost")


@pytest.mark.parametrize("url", ["127.0.0.1:{}", "127.0.0.1:port-{}"])
async def test_an_unreachable_nats_gets_one_line_without_the_password(postgres_db, url):
    line = await refusal_to_serve(
        "--db", postgres_db, "--nats", f"nats://ann:hunter2@{url.format(free_port())}"
    )
    assert "nats" in line.lower()
    assert "hunter2" not in line


async def test_a_password_that_nats_refuses_is_printed_in_neither_spelling(postgres_db, nats):
    nats.stop()
    nats.start("--user=ann", "--pass=another")
    url = nats.url.replace("//", "//ann:hunter%402@")
    line = await refusal_to_serve("--db", postgres_db, "--nats", url)
    assert "Authorization" in line
    assert "hunter" not in line


async def test_a_nats_that_answers_but_will_not_carry_our_messages_is_refused(
    postgres_db, nats, tmp_path
):
    user = '{user: ann, password: secret, permissions: {publish: {deny: "spider-race.>"}}}'
    (tmp_path / "nats.conf").write_text(f"authorization {{users: [{user}]}}")
    nats.stop()
    nats.start(f"--config={tmp_path / 'nats.conf'}")
    url = nats.url.replace("//", "//ann:secret@")
    assert "permissions" in await refusal_to_serve("--db", postgres_db, "--nats", url)
