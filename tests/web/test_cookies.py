import aiohttp
import pytest
from yarl import URL

from tests.support.clocks import ManualClock
from tests.support.site import Site


@pytest.fixture
async def neighbour(aiohttp_server, tmp_path):
    return await Site(aiohttp_server, str(tmp_path / "neighbour.db"), ManualClock()).start()


@pytest.fixture
async def browser():
    async with aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True)) as session:
        yield session


async def name_at(site, browser):
    async with browser.get(f"{site.url}/api/v1/me") as response:
        return ((await response.json())["player"] or {}).get("name")


async def sign_in(site, browser, name):
    async with browser.post(f"{site.url}/api/v1/players", json={"name": name}) as response:
        assert response.ok


async def test_two_sites_on_one_host_each_keep_their_player(any_site, neighbour, browser):
    await sign_in(any_site, browser, "Here")
    await sign_in(neighbour, browser, "There")
    await any_site.restart()
    assert [await name_at(each, browser) for each in (any_site, neighbour)] == ["Here", "There"]
    await browser.post(f"{neighbour.url}/api/v1/me/delete", json={})
    assert [await name_at(each, browser) for each in (any_site, neighbour)] == ["Here", None]


async def test_a_cookie_of_the_first_release_works_and_no_neighbour_takes_it(
    site, neighbour, browser
):
    player = await site.player("Old hand")
    browser.cookie_jar.update_cookies({"spider_race": player.token}, URL(site.url))
    await sign_in(neighbour, browser, "There")
    assert await name_at(neighbour, browser) == "There"
    assert [await name_at(site, browser) for _ in range(2)] == ["Old hand"] * 2
    await sign_in(site, browser, "Another")
    assert await name_at(site, browser) == "Another"
