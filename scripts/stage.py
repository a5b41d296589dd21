"""A real server and a browser, with a race in mid-course."""

import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp.test_utils import TestServer
from playwright.async_api import Browser, Page, async_playwright

from spider_race.app import build_app
from spider_race.engine.board import Board
from spider_race.engine.deck import deck_of
from spider_race.runtime.clock import Clock
from spider_race.runtime.metrics import Metrics
from spider_race.runtime.settings import Settings
from spider_race.solver.solve import solve, widths
from spider_race.store.address import database_at
from tests.support.client import start_race
from tests.support.process import ServerProcess
from tests.support.programs import chromium_path


@asynccontextmanager
async def stage() -> AsyncIterator[tuple[str, Browser]]:
    with tempfile.TemporaryDirectory() as folder:
        # With a pool to fill, the solver would take processor time from the browser.
        server = await ServerProcess(f"{folder}/stage.db", pool_size=0).start()
        try:
            async with async_playwright() as playwright:
                yield server.url, await playwright.chromium.launch(executable_path=chromium_path())
        finally:
            await server.kill()


@asynccontextmanager
async def site_with_clock(clock: Clock) -> AsyncIterator[str]:
    """In this process, so that its time can be moved on."""
    with tempfile.TemporaryDirectory() as folder:
        db = f"{folder}/stage.db"
        app = build_app(
            Settings(db=db, pool_size=0, scheduled_backups=False), database_at(db), clock, Metrics()
        )
        async with TestServer(app) as server:
            yield str(server.make_url(""))


async def join_race(page: Page, url: str, seed: str, suits: int, moves: dict[str, int]) -> object:
    """Each player makes that many moves of a solution. The page takes the first one's seat.

    Gives the players, whose sockets stay open for as long as they are kept.
    """
    players = await start_race(url, *moves, seed=seed, suits=suits)
    line = solve(Board.opening(deck_of(seed, suits)), widths(suits)) or []
    for player, count in zip(players, moves.values(), strict=True):
        await player.play(*line[:count])
    cookie = {"name": "spider_race", "value": players[0].token, "url": url}
    await page.context.add_cookies([cookie])  # type: ignore[list-item]
    await page.goto(f"{url}/r/{players[0].room}")
    await page.wait_for_selector("[data-card]")
    return players
