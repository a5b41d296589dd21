from playwright.async_api import expect

from tests.support.visitor import PHONE


async def test_the_guided_game_is_played_by_taps_alone_and_leads_to_a_real_one(site, visit):
    ann = await visit(PHONE, tampers=True)
    await ann.page.goto(site.url)
    await ann.press("learn")
    for step in range(1, 7):
        await ann.sees(f"Step {step} of 6")
        marked = ann.page.locator(".hinted:is(.card, .stock)").first
        if await marked.get_attribute("data-action") == "deal":
            await marked.tap()
            continue
        column = (await marked.get_attribute("data-at")).partition(":")[0]
        size = await ann.page.locator(".card.hinted").count()
        x, y = await ann.point_at(int(column), size)
        # Lower on the card, or the third and the fourth would count as one double tap.
        await ann.page.touchscreen.tap(x, y + (45 if step == 4 else 0))
    await ann.sees("That was one run")
    assert await ann.page.context.cookies() == []
    await ann.press("practise")
    await expect(ann.page.locator(".tool")).to_have_count(4)


async def test_a_wrong_move_is_explained_and_a_reload_keeps_the_step(site, visit):
    ann = await visit()
    await ann.page.goto(f"{site.url}/learn")
    await ann.sees("Step 1 of 6")
    await ann.drag((1, 0, 1))
    await ann.sees("A card goes on the next rank up")
    await ann.press("deal")
    await ann.sees("That can wait")
    await ann.drag((1, 2, 1))
    await ann.page.wait_for_url("**/learn?step=1")
    await ann.page.reload()
    await ann.sees("Step 2 of 6")
    await ann.press("skip")
    await expect(ann.control("create")).to_be_visible()


async def test_a_tap_on_the_marked_runs_last_card_points_to_its_first(site, visit):
    ann = await visit(PHONE)
    await ann.page.goto(f"{site.url}/learn?step=1")
    await ann.sees("Step 2 of 6")
    await ann.page.touchscreen.tap(*await ann.point_at(2, 1))
    await ann.sees("Take the highest of the cards marked in yellow")


async def test_it_teaches_that_gaps_are_filled_before_a_deal(site, visit):
    ann = await visit()
    await ann.page.goto(f"{site.url}/learn?step=3")
    await ann.sees("you can't deal while a column is empty")
    await ann.press("deal")
    await ann.sees("Put a card in every empty column before you deal")
