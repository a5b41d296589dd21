import asyncio

import asyncpg

from spider_race.store import postgres as store
from spider_race.store.database import StoreError, statement
from tests.support.proxy import Proxy


async def test_commits_are_durable_and_see_other_nodes_whatever_the_defaults(postgres_db):
    owner, name = await asyncpg.connect(postgres_db), postgres_db.rpartition("/")[2]
    await owner.execute(f"""
        ALTER DATABASE {name} SET synchronous_commit = off;
        ALTER DATABASE {name} SET default_transaction_isolation = serializable;
        CREATE TABLE seen (durability TEXT, isolation TEXT);
    """)
    database = store.Postgres(postgres_db)
    await database.open()
    settings = "current_setting('synchronous_commit'), current_setting('transaction_isolation')"
    await database.commit([statement(f"INSERT INTO seen SELECT {settings}")])
    await database.close()
    assert tuple(await owner.fetchrow("SELECT * FROM seen")) == ("on", "read committed")
    await owner.close()


async def test_reads_from_a_database_gone_silent_all_fail(postgres, postgres_db, monkeypatch):
    async with Proxy(postgres.port) as proxy:
        database = store.Postgres(postgres_db.replace(str(postgres.port), str(proxy.port), 1))
        await database.open()
        await database.fetch("SELECT 1")
        monkeypatch.setattr(store, "_QUERY_TIMEOUT_S", 0.1)
        proxy.loses = {"up", "down"}
        more_than_the_pool = (database.fetch("SELECT 1") for _ in range(1000))
        outcomes = await asyncio.gather(*more_than_the_pool, return_exceptions=True)
        await database.close()
    assert {type(outcome) for outcome in outcomes} == {StoreError}
