"""Retakes the manual's screenshots, and draws the home-screen icons from the SVG one."""

import asyncio
from base64 import b64encode
from itertools import permutations
from pathlib import Path

from playwright.async_api import Page, ViewportSize

from scripts.stage import join_race, site_with_clock, stage
from spider_race.engine.board import Board
from spider_race.engine.cards import fits
from spider_race.engine.deck import deck_of
from spider_race.strategy.levels import style_of
from spider_race.strategy.player import play
from tests.support.client import start_race
from tests.support.clocks import FlowingClock
from tests.support.tournaments import make_cup

CHECKOUT = Path(__file__).resolve().parent.parent
CLIENT = CHECKOUT / "web_client"
MOVES = {"Swift Otter": 78, "Хитрый Лис": 104, "Calm Heron": 52}
ENTRANTS = ("Swift Otter", "Хитрый Лис", "Calm Heron", "Bold Lynx", "Тихий Ёж", "Lucky Raven")
RUNS_ON_THE_CLOCK_S = 5
THINKING_MS = 367_000  # as long as people would take over those moves
PHONE_SETTINGS = """
    localStorage["spider-race"] = JSON.stringify({felt: "midnight", knowsThumbRow: true})
"""
SIDE_BY_SIDE = """
    <div style="display: flex; gap: 24px; align-items: center; width: max-content">
      <img src="data:image/png;base64,{}" style="border-radius: 12px">
      <img src="data:image/png;base64,{}" style="border: 10px solid #111; border-radius: 30px">
    </div>
"""


async def _picture_of_race(page: Page) -> str:
    clock = FlowingClock()
    async with site_with_clock(clock) as url:
        _players = await join_race(page, url, "picture-0", 2, MOVES)
        clock.advance(THINKING_MS)
        await asyncio.sleep(RUNS_ON_THE_CLOCK_S)
        return b64encode(await page.screenshot()).decode()


async def _picture_of_tournament(page: Page, url: str) -> None:
    rules = {"shows_invite": True, "break_s": None}
    cup = await make_cup(url, *ENTRANTS, **rules)
    await cup.start()
    for entrant, most in zip(cup.entrants, range(2 * len(ENTRANTS), 0, -2), strict=True):
        for _ in range(most):
            tops = [column["up"][-1] if column["up"] else "" for column in entrant.columns]
            pairs = permutations(enumerate(tops), 2)
            moves = [
                (i, j, 1) for (i, card), (j, onto) in pairs if card and onto and fits(card, onto)
            ]
            await entrant.act(moves[0] if moves else "deal")
    await page.goto(f"{url}/t/{cup.id}?watch=1")
    await page.wait_for_selector(".qr[src]")
    await asyncio.sleep(RUNS_ON_THE_CLOCK_S)
    await page.screenshot(path=CHECKOUT / "docs" / "tournament.png")


async def _picture_of_review(page: Page, url: str) -> None:
    (player,) = await start_race(url, "Swift Otter", seed="picture-1", suits=2)
    opening = Board.opening(deck_of("picture-1", 2))
    await player.play(*play(opening, 2, style_of("novice", 2)))
    await player.ask("resign")
    await page.context.add_cookies([{"name": "spider_race", "value": player.token, "url": url}])
    await page.goto(f"{url}/races/{player.state['room']['race']}/review")
    await page.wait_for_selector(".commentary .lines")
    await asyncio.sleep(1)  # for the cards to land
    await page.screenshot(path=CHECKOUT / "docs" / "review.png")


async def main() -> None:
    async with stage() as (url, browser):
        for take in (_picture_of_tournament, _picture_of_review):
            screen: ViewportSize = {"width": 1200, "height": 720}
            await take(await browser.new_page(viewport=screen, locale="en"), url)
        for size in (192, 512):
            page = await browser.new_page(viewport={"width": size, "height": size})
            await page.goto((CLIENT / "images/icon.svg").as_uri())
            await page.screenshot(
                path=CLIENT / f"public/icons/icon-{size}.png", omit_background=True
            )
        desktop = await browser.new_page(viewport={"width": 1100, "height": 700}, locale="en")
        phone = await browser.new_page(
            viewport={"width": 360, "height": 700}, locale="ru", has_touch=True, is_mobile=True
        )
        await phone.add_init_script(PHONE_SETTINGS)
        pictures = [await _picture_of_race(page) for page in (desktop, phone)]
        both = await browser.new_page()
        await both.set_content(SIDE_BY_SIDE.format(*pictures))
        await both.locator("div").screenshot(
            path=CHECKOUT / "docs" / "table.png", omit_background=True
        )


if __name__ == "__main__":
    asyncio.run(main())
