import pytest
from axe_playwright_python.async_playwright import Axe

from tests.support.tour import club_tour, tour, tournament_tour, trust_tour
from tests.support.visitor import DESKTOP, PHONE, PHONE_ON_ITS_SIDE


async def violations_on(page):
    """`Axe.run` would load axe anew for each screen, and carry back every rule that passed too."""
    if not await page.evaluate("'axe' in window"):
        await page.evaluate(Axe().axe_script)
    # Only rules that are off or never serious need the stylesheets and media fetched again.
    options = {"resultTypes": ["violations"], "preload": False}
    return await page.evaluate("async (options) => (await axe.run(options)).violations", options)


@pytest.mark.parametrize("walk", [tour, tournament_tour, trust_tour, club_tour])
@pytest.mark.parametrize(
    ("device", "locale", "scheme"),
    [(DESKTOP, "en", "light"), (PHONE, "ru", "dark"), (PHONE_ON_ITS_SIDE, "ru", "light")],
    ids=["desktop", "phone", "phone on its side"],
)
async def test_no_screen_scrolls_sideways_cuts_text_off_or_has_a_serious_fault_for_axe(
    site, visit, device, locale, scheme, walk
):
    visitor, faults = await visit(device, locale=locale, color_scheme=scheme), []
    async for screen in walk(site, visitor):
        assert not await visitor.scrolls_sideways(), screen
        faults += [(screen, text) for text in await visitor.cut_off_text()]
        faults += [
            (screen, violation["id"], node["html"][:100])
            for violation in await violations_on(visitor.page)
            if violation["impact"] in ("serious", "critical")
            for node in violation["nodes"]
        ]
    assert faults == []
