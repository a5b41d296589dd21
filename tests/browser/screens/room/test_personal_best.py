import pytest
from playwright.async_api import expect

from tests.support.tournaments import play_to
from tests.support.visitor import IMPORT

EARLIER = [[0, 0, 44, 5], [10_000, 0, 43, 5], [30_000, 0, 42, 5], [90_000, 8, 0, 0]]


@pytest.mark.parametrize(
    ("hidden", "at_ms", "clock_ms", "behind_ms"),
    [(44, 0, 4000, 0), (44, 0, 14_000, 4000), (43, 6000, 7000, -4000), (43, 6000, 29_000, -1000)],
)
async def test_the_gap_to_an_earlier_game(site, visit, hidden, at_ms, clock_ms, behind_ms):
    page = (await visit()).page
    await page.goto(site.url)
    script = f'async (all) => (await ({IMPORT})("game/pace.js")).msBehind(...all)'
    best = {"cleared": 0, "hidden": hidden, "at_ms": at_ms}
    assert await page.evaluate(script, [best, clock_ms, EARLIER]) == behind_ms


async def test_a_player_sees_the_pace_of_their_best_and_is_told_of_a_new_one(site, visit):
    player, ann = await site.player("Ann"), await visit()

    async def begins():
        await player.enter((await player.api("/practice", {"suits": 1}))["room"])
        await player.phase("running")

    await begins()
    site.clock.advance(600_000)
    await play_to(site, player)
    await ann.take_seat_of(player)
    await ann.sees("Your first time to beat!")
    await ann.sees("Clean win")

    await begins()
    await play_to(site, player, hidden=40)
    await ann.take_seat_of(player)
    await expect(ann.page.locator(".pace.ahead b")).to_contain_text("−")
    await player.enter(player.room)
    await play_to(site, player)
    await ann.take_seat_of(player)
    await ann.sees("A personal best, by")
