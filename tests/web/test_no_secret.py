"""Every route and socket is walked, by everybody who must learn nothing."""

import json
import re

import aiohttp
import pytest

from tests.support.daily import TODAY, begin_daily

CARD = re.compile(r'"[A2-9TJQK][SHDC]"')
MOVE = re.compile(r"\[\d, ?\d, ?\d+\]")


async def walk(site, viewer, target):
    """All that the viewer can read about the target's race. A new route is walked by itself."""
    race = target.state["room"]["race"]
    holes = {"room": target.room, "race": race, "player": target.id, "suits": 1, "invite": "NONE"}
    holes |= {f"{name}_id": value for name, value in holes.items()}
    read, rooms = [], {target.room}
    for route in site.app.router.routes():
        path = route.resource.canonical
        is_fixed = path.startswith("/static") or path.endswith("/openapi.json")
        if route.method == "HEAD" or is_fixed or path.endswith("/me/delete"):
            continue
        address = site.url + path.format(**holes)
        body = {"date": TODAY, "suits": 1, "keep": 1} if route.method == "POST" else None
        async with aiohttp.request(route.method, address, json=body, headers=viewer.headers) as got:
            assert got.status < 500
            read.append(await got.text())
        if f"/races/{race}/" in address:
            assert '"room"' not in read[-1], f"{path} reuses the deal"
    for room in rooms:
        for query in ("", "?watch=1"):
            socket = viewer.twin()
            await socket.enter(room, query)
            await target.catch_up()
            site.send_progress()
            await socket.catch_up()
            read += [json.dumps(message | {"you": None}) for message in socket.heard]
    return "\n".join(read)


async def assert_no_secret(site, viewer, target):
    (row,) = await site.database.fetch(
        "SELECT seed, invite FROM races JOIN rooms ON rooms.id = room WHERE room = $1", target.room
    )
    read = await walk(site, viewer, target)
    assert target.id in read
    assert (CARD.findall(read), MOVE.findall(read)) == ([], [])
    assert not [secret for secret in (row["seed"], row["invite"], target.token) if secret in read]


async def outsider(site, who):
    return await site.player() if who == "spectator" else site.stranger()


@pytest.mark.parametrize("who", ["rival", "spectator", "stranger"])
async def test_a_race_under_way_gives_nothing_away(site, who):
    watch = "cards" if who == "rival" else "standings"
    ann, bo = await site.race("Ann", "Bo", watch=watch)
    await ann.play("deal", "hint")
    await assert_no_secret(site, bo if who == "rival" else await outsider(site, who), ann)


@pytest.mark.parametrize("who", ["rival", "spectator", "stranger"])
async def test_a_daily_gives_nothing_away_while_it_is_played_or_after(site, who):
    ann, bo = await site.player("Ann"), await site.player("Bo")
    await begin_daily(ann)
    await begin_daily(bo)
    await ann.play("deal", "hint")
    viewer = bo if who == "rival" else await outsider(site, who)
    await assert_no_secret(site, viewer, ann)
    await ann.ask("resign")
    await assert_no_secret(site, viewer, ann)


async def test_ones_own_finished_daily_is_sealed_too(site):
    ann = await site.player()
    await begin_daily(ann)
    await ann.ask("resign")
    race = f"/races/{ann.state['room']['race']}"
    assert not {"seed", "cards", "solution", "actions"} & set(await ann.api(race))
    for route in ("practice", "analysis"):
        assert await ann.refusal(f"{race}/{route}", {}) == (409, "sealed")
