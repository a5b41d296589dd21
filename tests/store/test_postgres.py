import asyncio

import asyncpg
import pytest

from spider_race.store import postgres as store
from spider_race.store.database import StoreError, statement
from tests.support.cuts import for_each_turn, on_each_loop, with_each_cut
from tests.support.proxy import Proxy


@pytest.mark.parametrize(
    ("setting", "default", "needed"),
    [
        ("synchronous_commit", "off", "on"),
        ("default_transaction_isolation", "serializable", "read committed"),
        ("idle_session_timeout", "1min", "0"),
    ],
)
async def test_no_default_of_the_database_weakens_a_commit(postgres_db, setting, default, needed):
    owner, name = await asyncpg.connect(postgres_db), postgres_db.rpartition("/")[2]
    await owner.execute(f"ALTER DATABASE {name} SET {setting} = '{default}'")
    await owner.execute("CREATE TABLE seen (value TEXT)")
    database = store.Postgres(postgres_db)
    await database.open()
    await database.commit([statement("INSERT INTO seen SELECT current_setting($1)", setting)])
    await database.close()
    assert await owner.fetchval("SELECT value FROM seen") == needed
    await owner.close()


async def test_reads_from_a_database_gone_silent_all_fail(postgres, postgres_db, monkeypatch):
    async with Proxy(postgres.port) as proxy:
        # A time-out that meets asyncpg as it asks about TLS is logged, in some later test.
        database = store.Postgres(f"{proxy.rerouted(postgres_db)}?sslmode=disable")
        await database.open()
        await database.fetch("SELECT 1")
        monkeypatch.setattr(store, "_QUERY_TIMEOUT_S", 0.1)
        proxy.loses = {"up", "down"}
        more_than_the_pool = (database.fetch("SELECT 1") for _ in range(1000))
        outcomes = await asyncio.gather(*more_than_the_pool, return_exceptions=True)
        await database.close()
    assert {type(outcome) for outcome in outcomes} == {StoreError}


def commit(database):
    return database.commit([statement("SELECT $1::text", "written")])


def read(database):
    return database.fetch("SELECT 1")


@on_each_loop
@with_each_cut
@pytest.mark.parametrize("use", [commit, read])
async def test_a_lost_connection_is_an_outage_whichever_turn_meets_it(
    postgres, postgres_db, new_loop, cut, use
):
    async def lose_it(wait):
        async with Proxy(postgres.port) as proxy:
            database = store.Postgres(f"{proxy.rerouted(postgres_db)}?sslmode=disable")
            await database.open()
            await use(database)
            cut(proxy)
        await wait()
        with pytest.raises(StoreError):
            await use(database)
        await database.close()

    await for_each_turn(new_loop, lose_it)
