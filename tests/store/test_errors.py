"""Only outages are outages: anything else that a query meets is a fault of that query."""

import asyncio

import pytest

from spider_race.store.address import database_at
from spider_race.store.database import ConstraintError, QueryError, statement
from spider_race.store.postgres_errors import as_store_errors

ADD_PLAYER = "INSERT INTO players (id, name, created_at) VALUES ($1, 'Ann', $2)"


@pytest.fixture
async def database(db):
    opened = database_at(db)
    await opened.open()
    yield opened
    await opened.close()


@pytest.mark.parametrize(
    "query",
    [
        ("SELEC 1",),
        ("SELECT typo FROM players",),
        ("SELECT 1 FROM players WHERE id = $1",),
        ("SELECT 1 FROM players WHERE created_at = $1", 2**70),
        ("SELECT 1 FROM players WHERE id = $1", object()),
    ],
    ids=["syntax", "column", "too few arguments", "too large", "type"],
)
async def test_a_wrong_query_is_no_outage(database, query):
    with pytest.raises(QueryError):
        await database.fetch(*query)
    with pytest.raises(QueryError):
        await database.commit([statement(ADD_PLAYER, "ann", 0), statement(*query)])
    assert not await database.fetch("SELECT * FROM players")


async def test_a_broken_constraint_names_its_statement_and_the_next_commit_works(database):
    first, twin = statement(ADD_PLAYER, "ann", 1), statement(ADD_PLAYER, "ann", 2)
    with pytest.raises(ConstraintError) as raised:
        await database.commit([first, twin])
    assert raised.value.write is twin
    await database.commit([twin])
    assert [row["created_at"] for row in await database.fetch("SELECT * FROM players")] == [2]


def test_a_type_error_of_ours_is_not_taken_for_a_lost_connection():
    with pytest.raises(TypeError), as_store_errors():
        len(5)


async def test_a_route_whose_query_is_wrong_answers_500_and_logs_a_traceback(any_site, faults):
    (ann,) = await any_site.race("Ann")
    await any_site.database.commit([statement("ALTER TABLE ratings RENAME TO mislaid")])
    assert await ann.refusal("/ladder/1") == (500, "fault")
    assert faults.take() == ["GET /api/v1/ladder/{suits} failed."]
    assert (await ann.play("deal"))["seq"] == 1


async def test_a_features_write_that_breaks_a_constraint_fails_its_caller_alone(any_site, faults):
    (ann,) = await any_site.race("Ann")
    await any_site.database.commit([statement("CREATE UNIQUE INDEX one_each ON players (name)")])
    refusal, ack = await asyncio.gather(ann.refusal("/players", {"name": "Ann"}), ann.play("deal"))
    assert (refusal, ack["seq"]) == ((500, "fault"), 1)
    assert faults.take() == ["POST /api/v1/players failed."]
    assert (await ann.play("deal"))["seq"] == 2
