import pytest

from spider_race.cli.database import opened
from tests.support.process import outcome_of


async def test_a_hosted_databases_options_work(postgres_db):
    options = "connect_timeout=10&keepalives=1&keepalives_idle=30&channel_binding=prefer"
    joint = "&" if "?" in postgres_db else "?"
    async with opened(f"{postgres_db}{joint}{options}&sslmode=disable") as database:
        assert await database.fetch("SELECT version FROM schema_version")


@pytest.mark.parametrize("option", ["channel_binding=require", "no_such_option=1"])
async def test_one_that_cannot_work_is_named(postgres_db, option):
    joint = "&" if "?" in postgres_db else "?"
    code, _, errors = await outcome_of("serve", "--port=0", "--db", postgres_db + joint + option)
    assert (code, option.partition("=")[0] in errors, "Traceback" in errors) == (1, True, False)
