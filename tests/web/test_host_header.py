"""What a proxy passes on as the site's name."""

import asyncio
from ipaddress import ip_network

import aiohttp
import pytest
from yarl import URL

from tests.support.clocks import ManualClock
from tests.support.process import ServerProcess
from tests.support.reverse_proxies import nginx_from_the_docs
from tests.support.site import Site


async def answer_as_under_http3(url, path="/"):
    """Debian 12's nginx has no HTTP/3. A whole URL and no Host leave it the same variables."""
    reader, writer = await asyncio.open_connection("127.0.0.1", URL(url).port)
    writer.write(f"GET {url}{path} HTTP/1.0\r\nOrigin: {url}\r\n\r\n".encode())
    head, _, body = (await reader.read()).decode().partition("\r\n\r\n")
    writer.close()
    return int(head.split()[1]), body


async def test_the_manuals_nginx_passes_on_name_and_port_under_http3(site, tmp_path):
    async with nginx_from_the_docs(tmp_path, site.port) as url:
        status, page = await answer_as_under_http3(url)
    assert status == 200
    assert f'og:image" content="{url}/' in page


async def test_a_proxy_that_sends_no_host_is_explained_once(sqlite_db, tmp_path):
    async with (
        ServerProcess(sqlite_db) as server,
        nginx_from_the_docs(tmp_path, server.port, host='""') as url,
    ):
        for _ in range(2):
            status, text = await answer_as_under_http3(url, "/j/SECRET")
            assert (status, "'Host' header" in text) == (400, True)
        log = await server.log()
    assert log.count("Host header was missing or empty") == 1
    assert "HTTP/3" in log
    assert "SECRET" not in log


async def test_an_empty_host_is_explained(site, caplog):
    headers = {"Host": "", "Origin": site.url}
    assert await site.stranger().refusal("/players", {}, headers=headers) == (403, "foreign_origin")
    assert "Host header was missing or empty" in caplog.text


@pytest.mark.parametrize(
    ("forwarded", "taken"), [("", "inner.test"), ("outer.test:81 , inner.test", "outer.test:81")]
)
async def test_the_first_forwarded_host_counts_unless_it_is_empty(
    aiohttp_server, sqlite_db, forwarded, taken
):
    proxies = [ip_network("127.0.0.1")]
    site = await Site(aiohttp_server, sqlite_db, ManualClock(), trusted_proxy=proxies).start()
    headers = {"Host": "inner.test", "X-Forwarded-Host": forwarded, "Origin": f"http://{taken}"}
    async with aiohttp.request("GET", site.url, headers=headers) as response:
        assert response.status == 200
        assert f'og:image" content="http://{taken}/' in await response.text()
