"""What the results fetch afterwards must not move a control from under a finger."""

import asyncio

import pytest

from tests.support.matches import matched_race
from tests.support.visitor import PHONE, PHONE_ON_ITS_SIDE


async def hold_answers(page, pattern):
    """They are let through when the event is set."""
    released = asyncio.Event()

    async def hold(route):
        await released.wait()
        await route.continue_()

    await page.route(pattern, hold)
    return released


@pytest.mark.parametrize("device", [PHONE, PHONE_ON_ITS_SIDE], ids=["upright", "on its side"])
async def test_the_way_to_the_leaderboard_stays_put_when_the_place_arrives(site, visit, device):
    ann = await visit(device, tampers=True, locale="ru")
    await ann.page.goto(f"{site.url}/daily")
    for action in ("daily-1", "ready"):
        await ann.press(action)
    released = await hold_answers(ann.page, "**/api/v1/daily/1?*")
    for action in ("resign", "resign"):
        await ann.press(action)
    before = await ann.control("leaderboard").bounding_box()
    released.set()
    await ann.sees("1 из 1")
    assert await ann.control("leaderboard").bounding_box() == before


async def test_rematch_stays_put_when_the_rating_arrives(site, visit):
    winner = await site.player("Ann")
    await matched_race(site, winner, await site.player("Bo"))
    ann = await visit(PHONE, tampers=True, locale="ru")
    released = await hold_answers(ann.page, "**/ratings")
    await ann.take_seat_of(winner)
    before = await ann.control("rematch").bounding_box()
    released.set()
    await ann.page.wait_for_selector(".rating-change:not(:empty)")
    assert await ann.control("rematch").bounding_box() == before
