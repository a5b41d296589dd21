from unittest.mock import patch

from playwright.async_api import expect

from tests.browser.clipboard import CLIPBOARD, copied_by
from tests.support.tournaments import make_cup, play_to


async def test_all_who_tie_are_on_the_podium_and_a_chat_is_told_of_the_rest(site, visit):
    cup = await make_cup(site.url, *"ABCDEFGHIJKL", format="sprint", time_limit_s=120)
    with patch.object(site.clock, "now", return_value=site.clock.now()):
        await cup.start()
        for entrant in cup.entrants[:4]:
            await play_to(site, entrant, cleared=1)
    site.clock.advance(120_000)
    await cup.reaches("finished")
    visitor = await visit(**CLIPBOARD)
    await visitor.page.goto(f"{site.url}/t/{cup.id}")
    await expect(visitor.page.locator(".podium .step")).to_have_text(["1"] * 4)
    assert (await copied_by(visitor, "share-results")).splitlines()[-2] == "And 2 more"


async def test_a_cancelled_tournament_shows_no_results(site, visit):
    cup = await make_cup(site.url, "Ann", "Bo", format="sprint")
    await cup.start()
    await play_to(site, cup.entrants[0], cleared=1)
    await cup.post("cancel")
    visitor = await visit()
    await visitor.page.goto(f"{site.url}/t/{cup.id}")
    await visitor.sees("The host has cancelled it.")
    await expect(visitor.page.locator(".standings")).to_be_hidden()
    for part in (".place", ".points", "[data-action=share-results]", "[data-action=csv]"):
        await expect(visitor.page.locator(part)).to_have_count(0)
