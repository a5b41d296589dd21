"""Retakes the README's screenshot, and draws the home-screen icons from the SVG one."""

import asyncio
from pathlib import Path

from scripts.stage import join_race, stage

CHECKOUT = Path(__file__).resolve().parent.parent
IMAGES = CHECKOUT / "web_client" / "images"
MOVES = {"Swift Otter": 78, "Хитрый Лис": 104, "Calm Heron": 52}
RUNS_ON_THE_CLOCK_S = 5


async def main() -> None:
    async with stage() as (url, browser):
        for size in (192, 512):
            page = await browser.new_page(viewport={"width": size, "height": size})
            await page.goto((IMAGES / "icon.svg").as_uri())
            await page.screenshot(path=IMAGES / f"icon-{size}.png", omit_background=True)
        page = await browser.new_page(viewport={"width": 1200, "height": 660}, locale="en")
        _players = await join_race(page, url, "picture-0", 2, MOVES)
        await asyncio.sleep(RUNS_ON_THE_CLOCK_S)
        await page.screenshot(path=CHECKOUT / "docs" / "table.png")


if __name__ == "__main__":
    asyncio.run(main())
