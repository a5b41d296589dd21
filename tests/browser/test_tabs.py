"""What the other tests rely on when they share tabs."""

import pytest

from tests.support.tabs import Tabs
from tests.support.visitor import DESKTOP, PLAIN_HOST, Visitor


async def test_a_borrowed_tab_has_forgotten_its_last_visitor(site, chromium):
    tabs, urls = Tabs(chromium), (site.url, f"http://{PLAIN_HOST}:{site.port}")
    async with tabs.borrowed(DESKTOP) as page:
        for url in urls:
            await Visitor(page).become(await site.player(), url)
            await page.goto(f"{url}/healthz")
            await page.evaluate("localStorage.setItem('left', 'behind')")
    async with tabs.borrowed(DESKTOP) as again:
        assert again is page
        assert await page.context.cookies() == []
        assert await page.evaluate("history.length") == 1
        for url in urls:
            await page.goto(f"{url}/healthz")
            assert await page.evaluate("localStorage.length") == 0


@pytest.mark.parametrize("way", [Tabs.new, Tabs.borrowed])
async def test_an_error_in_a_pages_script_fails_the_test(chromium, way):
    with pytest.raises(AssertionError):
        async with way(Tabs(chromium), DESKTOP) as page:
            await page.set_content("<script>nonsense()</script>")
