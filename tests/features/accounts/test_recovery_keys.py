import asyncio

import pytest

from spider_race.store.tokens import MOST_DEVICES
from spider_race.web.limits import Allowance
from tests.support.client import gather_room, spectator_of
from tests.support.clocks import ManualClock
from tests.support.cluster import node, running
from tests.support.console import operator_of
from tests.support.site import Site


async def recovered(client, key):
    answer = await client.api("/recover", {"key": key})
    client.id, client.token = answer["id"], answer["token"]
    return client


async def test_a_key_works_again_and_again_however_it_is_pasted_until_it_is_replaced(any_site):
    ann = await any_site.player("Ann")
    key = (await ann.api("/me/recovery", {}))["key"]
    await any_site.restart(outage_ms=10**11)
    for typed in (key, f" {any_site.url}/recover#{key}\n", f"{key[:4]}-{key[4:]}".lower()):
        phone = await recovered(any_site.stranger(), typed)
        assert (await phone.api("/me"))["player"].items() >= {"id": ann.id, "name": "Ann"}.items()
    (stored,) = await any_site.database.fetch("SELECT * FROM recovery_keys")
    assert key not in str(dict(stored))
    assert key not in str(await ann.api("/me/data"))
    newer = await ann.api("/me/recovery", {})
    assert await phone.refusal("/recover", {"key": key}) == (404, "no_such_key")
    await (await operator_of(any_site)).command("ban", ann)
    assert await any_site.stranger().refusal("/recover", newer) == (403, "banned")


async def test_deleting_oneself_ends_the_key(site):
    ann = await site.player()
    key = await ann.api("/me/recovery", {})
    await ann.api("/me/delete", {})
    assert await site.stranger().refusal("/recover", key) == (404, "no_such_key")


async def test_guesses_are_limited(aiohttp_server, sqlite_db):
    site = await Site(aiohttp_server, sqlite_db, ManualClock(), rate_limits=True).start()
    key = await (await site.player()).api("/me/recovery", {})
    for _ in range(Allowance.WRONG_CODES.value[0]):
        assert await site.stranger().refusal("/recover", {"key": "A" * 28}) == (404, "no_such_key")
    assert await site.stranger().refusal("/recover", key) == (429, "too_fast")


async def test_signing_out_others_ends_their_tokens_codes_and_sockets_on_every_node(
    postgres_db, nats
):
    async with running(node(postgres_db, nats.url), node(postgres_db, nats.url)) as (one, two):
        ann, bo = await gather_room(one.url, "Ann", "Bo")
        key = (await ann.api("/me/recovery", {}))["key"]
        lost = ann.twin()
        lost.url = two.url
        await (await recovered(lost, key)).enter(ann.room, "?watch=1")
        code = await lost.api("/me/transfer", {})
        fan = await spectator_of(ann)
        await ann.api("/me/sign-out-others", {})
        assert await lost.close_code() == 4002
        assert await lost.refusal("/me/recovery", {}) == (401, "unauthorized")
        assert await fan.refusal("/transfer", code) == (404, "no_such_transfer")
        for stays in (ann, bo, fan):
            assert await stays.catch_up()
        assert key not in await one.log() + await two.log()


async def test_of_two_devices_that_sign_each_other_out_one_stays(two_doors):
    for _ in range(10):
        laptop = await two_doors[0].player()
        key = (await laptop.api("/me/recovery", {}))["key"]
        devices = laptop, await recovered(two_doors[1].stranger(), key)
        await asyncio.gather(*(each.request("/me/sign-out-others", {}) for each in devices))
        assert sorted([(await each.request("/me"))[0] for each in devices]) == [200, 401]


async def test_past_the_limit_of_devices_the_oldest_is_signed_out(two_doors):
    (first,) = await two_doors[0].lobby("Ann")
    key = (await first.api("/me/recovery", {}))["key"]
    strangers = [door.stranger() for door in two_doors for _ in range(MOST_DEVICES)]
    await asyncio.gather(*(recovered(stranger, key) for stranger in strangers))
    latest = await recovered(two_doors[0].stranger(), key)
    assert (await latest.api("/me/account"))["devices"] == MOST_DEVICES
    assert await first.close_code() == 4002


@pytest.mark.parametrize("ending", ["ban", "delete"])
async def test_one_who_is_banned_or_deleted_stops_watching(site, ending):
    (ann,), bo = await site.race("Ann"), await site.player("Bo")
    await bo.enter(ann.room)
    if ending == "ban":
        await (await operator_of(site)).command("ban", bo)
    else:
        await bo.api("/me/delete", {})
    assert await bo.close_code() == 4002
