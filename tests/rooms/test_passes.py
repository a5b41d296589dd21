"""A pass shows its maker's cards, and nobody else's."""

import json

import pytest

from tests.support.client import spectator_of
from tests.support.cluster import two_sites
from tests.support.console import operator_of
from tests.support.daily import begin_daily
from tests.support.decks import WINNABLE
from tests.support.process import status_of
from tests.support.tournaments import make_cup

PASS_ENDED = 4007


async def pass_of(player, **body):
    return (await player.api(f"/rooms/{player.room}/pass", body))["pass"]


async def watching_by(key, viewer, room):
    await viewer.enter(room, f"?pass={key}")
    return viewer


async def fan_of(player):
    return await spectator_of(player, f"?pass={await pass_of(player)}")


async def boards_heard_by(site, viewer):
    site.send_progress()
    await viewer.catch_up()
    return {player for message in viewer.heard for player in message.get("boards", {})}


async def test_it_shows_its_makers_board_and_follows_it(any_site):
    ann, bo = await any_site.race("Ann", "Bo")
    fan, stranger = await fan_of(ann), await spectator_of(ann)
    assert (fan.state["boards"], fan.state["you"]) == ({ann.id: ann.columns}, None)
    await bo.play("deal")
    await ann.play("deal")
    assert await boards_heard_by(any_site, fan) == {ann.id}
    (progress,) = (message for message in fan.heard if message["type"] == "progress")
    assert list(progress["boards"][ann.id].values()) == ann.columns
    assert await boards_heard_by(any_site, stranger) == set()


async def test_it_is_the_same_through_a_restart_and_a_rematch(any_site):
    ann, bo = await any_site.race("Ann", "Bo")
    key = await pass_of(ann)
    assert await pass_of(bo) != key
    await any_site.restart()
    for kind in ("resign", "rematch"):
        for player in (ann, bo):
            await player.enter(player.room)
            await player.ask(kind)
    await ann.phase("running")
    assert await pass_of(ann) == key
    assert list((await fan_of(ann)).state["boards"]) == [ann.id]


async def test_a_rival_who_still_races_gains_nothing_by_it(site):
    ann, bo = await site.race("Ann", "Bo", watch="cards")
    peeking = await watching_by(await pass_of(ann), bo.twin(), ann.room)
    await ann.play("deal")
    assert await boards_heard_by(site, peeking) == set()


async def test_in_its_makers_own_browser_it_shows_no_more_and_takes_no_seat(site):
    host, ann, bo = await site.lobby("Host", "Ann", "Bo", host_plays=False, seats=2)
    projector = await watching_by(await pass_of(host), host.twin(), host.room)
    stream = await watching_by(await pass_of(ann), ann.twin(), ann.room)
    for racer in (ann, bo):
        await racer.ask("ready")
    await ann.ask("resign")
    assert await boards_heard_by(site, projector) == set()
    assert await boards_heard_by(site, stream) == {ann.id}


async def test_where_the_host_shows_all_cards_it_shows_them_too(site):
    ann, bo = await site.race("Ann", "Bo", watch="cards")
    assert set((await fan_of(ann)).state["boards"]) == {ann.id, bo.id}


async def test_it_shows_no_sealed_card(site):
    await begin_daily(ann := await site.player())
    cup = await make_cup(site.url, "Bo", "Cy")
    await cup.start()
    for player in (ann, cup.entrants[0]):
        fan = await fan_of(player)
        await player.play("deal")
        await player.ask("resign")
        assert await boards_heard_by(site, fan) == set()


async def test_only_one_with_a_seat_gets_one_and_it_opens_only_that_room(site):
    (ann,), (bo,) = await site.race("Ann"), await site.race("Bo")
    assert await bo.refusal(f"/rooms/{ann.room}/pass", {}) == (403, "no_seat")
    assert await bo.refusal("/rooms/nowhere/pass", {}) == (404, "no_such_room")
    for key in (await pass_of(bo), "guessed", "%00%ff"):
        await (stranger := site.stranger()).connect(ann.room, f"?pass={key}")
        assert (await stranger.close_code(), stranger.heard) == (PASS_ENDED, [])


async def test_its_maker_sees_how_many_watch_and_ends_it_on_every_node(
    aiohttp_server, postgres_db, nats
):
    sites = await two_sites(aiohttp_server, postgres_db, nats)
    (ann,) = await sites[0].race("Ann", cards=WINNABLE.cards)
    key, _stranger = await pass_of(ann), await spectator_of(ann)
    fans = [await watching_by(key, site.stranger(), ann.room) for site in sites]
    assert [list(fan.state["boards"]) for fan in fans] == [[ann.id]] * 2
    sites[0].send_progress()
    assert (await ann.catch_up())["you"]["watching_by_pass"] == 2

    assert await pass_of(ann, renew=True) != key
    assert [await fan.close_code() for fan in fans] == [PASS_ENDED] * 2
    await fans[1].connect(ann.room, f"?pass={key}")
    assert await fans[1].close_code() == PASS_ENDED


async def test_it_ends_with_its_makers_seat(site):
    host, ann = await site.lobby("Host", "Ann")
    key = await pass_of(ann)
    fan = await watching_by(key, site.stranger(), ann.room)
    await host.ask("kick", player=ann.id)
    assert await fan.close_code() == PASS_ENDED
    await fan.connect(ann.room, f"?pass={key}")
    assert await fan.close_code() == PASS_ENDED


@pytest.fixture
async def close_site(site):
    operator = await operator_of(site)
    return lambda: operator.api("/admin/settings", {"is_private": True})


async def test_on_a_private_site_it_opens_its_own_room_and_nothing_else(site, close_site):
    (ann,), (bo,) = await site.race("Ann"), await site.race("Bo")
    await close_site()
    query, own_race, other_race = (
        f"?pass={await pass_of(ann)}",
        *(f"/api/v1/races/{player.state['room']['race']}" for player in (ann, bo)),
    )
    assert list((await fan_of(ann)).state["boards"]) == [ann.id]
    for path in (f"/r/{ann.room}", f"/r/{ann.room}/overlay", own_race):
        assert await status_of(site.url + path + query) == 200
    for path in ("/", f"/r/{bo.room}", other_race, f"/api/v1/players/{ann.id}", "/api/v1/rooms"):
        assert await status_of(site.url + path + query) == 403


async def test_a_tournaments_host_has_one_that_shows_what_a_stranger_sees(site, close_site):
    cup = await make_cup(site.url, "Ann", "Bo")
    assert await cup.refusal("pass", cup.entrants[0]) == "host_only"
    query = f"?pass={(await cup.post('pass'))['pass']}"
    await close_site()
    assert await status_of(f"{site.url}/t/{cup.id}{query}") == 200
    for viewer in (site.stranger(), cup.host):
        projector = await cup.listen(viewer, query)
        assert cup.invite not in json.dumps(await projector.until("tournament"))
    await cup.post("pass", renew=True)
    assert await projector.close_code() == PASS_ENDED


async def test_when_a_site_goes_private_only_strangers_sockets_close(
    aiohttp_server, postgres_db, nats
):
    sites = await two_sites(aiohttp_server, postgres_db, nats)
    (ann,) = await sites[0].race("Ann", cards=WINNABLE.cards)
    cup = await make_cup(ann.url)
    strangers = [site.stranger() for site in sites]
    for stranger in strangers:
        await stranger.enter(ann.room)
    strangers.append(await cup.listen(sites[1].stranger()))
    await strangers[-1].until("tournament")
    staying = [ann, await fan_of(ann), await watching_by("", cup.host, ann.room)]
    await (await operator_of(sites[0])).api("/admin/settings", {"is_private": True})
    assert [await stranger.close_code() for stranger in strangers] == [4002] * 3
    for viewer in staying:
        assert await viewer.catch_up()
