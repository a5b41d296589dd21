"""Nobody but the holder of a link gets into the console."""

import re

import aiohttp
import pytest

from spider_race.features.console.operators import LINK_LIFE_MS, VISIT_LIFE_MS
from tests.support.client import Client
from tests.support.cluster import node, running
from tests.support.console import Operator, console_key, operator_of
from tests.support.process import outcome_of


def console_routes(site):
    routes = {(route.method, route.resource.canonical) for route in site.app.router.routes()}
    own = [(m, path) for m, path in routes if "/admin" in path and not path.endswith("/enter")]
    assert len(own) > 15
    return sorted((method, re.sub(r"{\w+}", "abc", path)) for method, path in own)


async def status_of(site, method, path, headers):
    async with aiohttp.request(method, site.url + path, json={}, headers=headers) as response:
        return response.status


@pytest.mark.parametrize("who", ["stranger", "player", "another origin", "unused link"])
async def test_every_route_is_closed(site, who):
    operator, player = await operator_of(site), await site.player()
    name = operator.cookie.partition("=")[0]
    headers = {
        "stranger": {},
        "player": player.headers | {"Cookie": f"{name}={player.token}"},
        "another origin": operator.headers | {"Origin": "https://elsewhere.example"},
        "unused link": {"Cookie": f"{name}={await console_key(site)}"},
    }[who]
    for method, path in console_routes(site):
        assert await status_of(site, method, path, headers) == 403, (method, path)
    for method, path in console_routes(site):
        if not path.endswith("/leave"):
            assert await status_of(site, method, path, operator.headers) != 403, (method, path)


async def test_a_link_works_once_and_briefly_and_a_visit_ends(any_site):
    site, stranger = any_site, any_site.stranger()
    used, late = await console_key(site), await console_key(site)
    operator = await Operator(site.url).enter_by(used)
    assert await stranger.refusal("/admin/enter", {"key": used}) == (404, "no_such_key")
    await site.restart(outage_ms=LINK_LIFE_MS)
    assert await stranger.refusal("/admin/enter", {"key": late}) == (404, "no_such_key")
    assert await operator.api("/admin/glance")
    leaver = await operator_of(site)
    await leaver.api("/admin/leave", {})
    assert await leaver.refusal("/admin/glance") == (403, "operator_only")
    site.clock.advance(VISIT_LIFE_MS)
    assert await operator.refusal("/admin/glance") == (403, "operator_only")


async def test_the_printed_link_opens_the_console_of_every_node(postgres_db, nats):
    async with running(node(postgres_db, nats.url), node(postgres_db, nats.url)) as (one, two):
        _, link, _ = await outcome_of("admin", "link", "--db", postgres_db, "--url", one.url)
        assert link.startswith(f"{one.url}/admin/enter#")
        operator = await Operator(one.url).enter_by(link)
        assert await Client(two.url).api("/rooms")
        await operator.api("/admin/settings", {"is_private": True})
        assert await Client(two.url).refusal("/rooms") == (403, "private_site")
        operator.url = two.url
        assert len((await operator.api("/admin/glance"))["nodes"]) == 2
        assert link.strip().rpartition("#")[2] not in await one.log() + await two.log()


async def test_the_link_leads_to_the_port_on_which_the_server_listens(server):
    _, link, _ = await outcome_of("admin", "link", "--db", server.db)
    assert link.startswith(f"{server.url}/admin/enter#")
