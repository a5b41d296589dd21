import pytest

from tests.support.clocks import ManualClock
from tests.support.site import Site


@pytest.fixture
async def site(aiohttp_server, db):
    return await Site(aiohttp_server, db, ManualClock(), fair_play=True).start()
