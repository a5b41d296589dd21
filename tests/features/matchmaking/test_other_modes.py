"""One who waits in one mode offers to race somebody who waits in another."""

import asyncio

from tests.support.client import eventually
from tests.support.outcomes import fields_of


async def waiting_in(site, suits):
    player = await site.player()
    await player.enter((await player.api("/match", {"suits": suits}))["room"])
    return player


async def room_for(player, suits, or_suits):
    return (await player.api("/match", {"suits": suits, "or_suits": or_suits}))["room"]


async def test_they_join_one_who_waits_in_the_other_mode(site):
    ann, bo = await waiting_in(site, 1), await waiting_in(site, 2)
    assert await room_for(ann, 1, 2) == bo.room
    match = await (await site.player()).api("/match", {"suits": 1})
    assert match["waiting_by_suits"] == {"1": 1, "2": 0, "4": 0}


async def test_they_stay_where_they_are_if_nobody_waits_there(site):
    ann = await waiting_in(site, 1)
    assert await room_for(ann, 1, 2) == ann.room
    assert (await (await site.player()).api("/match", {"suits": 1}))["room"] == ann.room


async def test_two_who_offer_at_once_meet(two_doors):
    ann, bo = await waiting_in(two_doors[0], 1), await waiting_in(two_doors[1], 2)

    async def both_wait():
        return (await ann.api("/match", {"suits": 1}))["waiting"] == 2

    await eventually(both_wait)
    anns, bos = await asyncio.gather(room_for(ann, 1, 2), room_for(bo, 2, 1))
    assert anns == bos
    seats = (await ann.api(f"/rooms/{anns}"))["room"]["seats"]
    assert set(fields_of(seats, "player")) == {ann.id, bo.id}
