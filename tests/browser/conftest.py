import pytest
from playwright.async_api import async_playwright, expect

from spider_race.engine.game import Game
from tests.support.client import PATIENCE_S
from tests.support.clocks import FlowingClock
from tests.support.programs import lightest_chromium_path
from tests.support.proxy import Proxy
from tests.support.site import Site
from tests.support.visitor import DESKTOP, PLAIN_HOST, Visitor

PATIENCE_MS = PATIENCE_S * 1000
NEEDLESS_FEATURES = (
    # Each window would draw its own address bar as web pages, which costs more than a test does.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "InitialWebUI"),
    *("WebUIReloadButton", "PreloadTopChromeWebUI", "SpareRendererForSitePerProcess"),
    # This list replaces Playwright's, which has these.
    *("HttpsUpgrades", "PaintHolding", "RenderDocument", "Translate", "OptimizationHints"),
    *("MediaRouter", "DestroyProfileOnBrowserClose", "AvoidUnnecessaryBeforeUnloadCheckSync"),
)

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
async def chromium():
    path = lightest_chromium_path()
    async with async_playwright() as playwright:
        yield await playwright.chromium.launch(
            executable_path=path,
            args=[
                f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1",
                "--no-proxy-server",
                "--disable-gpu",
                # Fewer processes to pass every frame and request between.
                "--disable-software-rasterizer",
                "--in-process-gpu",
                "--enable-features=NetworkServiceInProcess2",
                f"--disable-features={','.join(NEEDLESS_FEATURES)}",
            ],
        )


@pytest.fixture
async def site(aiohttp_server, sqlite_db):
    return await Site(aiohttp_server, sqlite_db, FlowingClock()).start()


@pytest.fixture
async def proxy(site):
    async with Proxy(site.port) as proxy:
        yield proxy


@pytest.fixture
async def visit(chromium):
    """Opens a browser with no history. Any error in a page's scripts fails the test."""
    contexts, errors = [], []

    async def new_visitor(device=DESKTOP, **more):
        settings = {"locale": "en-GB", "reduced_motion": "reduce"} | device | more
        contexts.append(await chromium.new_context(**settings))
        contexts[-1].set_default_timeout(PATIENCE_MS)
        contexts[-1].on("weberror", lambda error: errors.append(error.error))
        return Visitor(await contexts[-1].new_page())

    yield new_visitor
    for context in contexts:
        await context.close()
    assert not errors


@pytest.fixture
def at_table(site, visit):
    """Puts a visitor at the table of a race, after a line of play. Gives them and their game."""

    async def seat(
        cards, line=(), *, device=DESKTOP, through=None, rivals=(), motion=False, **options
    ):
        player, *others = await site.race("Ann", *rivals, cards=cards, **options)
        game = Game(tuple(cards))
        if line:
            await player.play(*line)
        for action in line:
            game.play(action)
        visitor = await visit(device, reduced_motion="no-preference" if motion else "reduce")
        await visitor.take_seat_of(player, through and through.url)
        await visitor.sees_board(game.board.columns)
        visitor.player, visitor.rivals = player, others
        return visitor, game

    return seat
