"""Retakes the README's screenshot, and draws the home-screen icons from the SVG one."""

import asyncio
from base64 import b64encode
from pathlib import Path

from playwright.async_api import Page

from scripts.stage import join_race, stage

CHECKOUT = Path(__file__).resolve().parent.parent
IMAGES = CHECKOUT / "web_client" / "images"
MOVES = {"Swift Otter": 78, "Хитрый Лис": 104, "Calm Heron": 52}
RUNS_ON_THE_CLOCK_S = 5
PHONE_SETTINGS = """
    localStorage["spider-race"] = JSON.stringify({felt: "midnight", knowsThumbRow: true})
"""
SIDE_BY_SIDE = """
    <div style="display: flex; gap: 24px; align-items: center; width: max-content">
      <img src="data:image/png;base64,{}" style="border-radius: 12px">
      <img src="data:image/png;base64,{}" style="border: 10px solid #111; border-radius: 30px">
    </div>
"""


async def _picture_of_race(page: Page, url: str) -> str:
    _players = await join_race(page, url, "picture-0", 2, MOVES)
    await asyncio.sleep(RUNS_ON_THE_CLOCK_S)
    return b64encode(await page.screenshot()).decode()


async def main() -> None:
    async with stage() as (url, browser):
        for size in (192, 512):
            page = await browser.new_page(viewport={"width": size, "height": size})
            await page.goto((IMAGES / "icon.svg").as_uri())
            await page.screenshot(path=IMAGES / f"icon-{size}.png", omit_background=True)
        desktop = await browser.new_page(viewport={"width": 1100, "height": 700}, locale="en")
        phone = await browser.new_page(
            viewport={"width": 360, "height": 700}, locale="ru", has_touch=True, is_mobile=True
        )
        await phone.add_init_script(PHONE_SETTINGS)
        pictures = [await _picture_of_race(page, url) for page in (desktop, phone)]
        both = await browser.new_page()
        await both.set_content(SIDE_BY_SIDE.format(*pictures))
        await both.locator("div").screenshot(
            path=CHECKOUT / "docs" / "table.png", omit_background=True
        )


if __name__ == "__main__":
    asyncio.run(main())
