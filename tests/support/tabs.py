"""Tabs that tests borrow. A new one takes longer over its first page than most tests take."""

from contextlib import asynccontextmanager
from urllib.parse import urlsplit

from tests.support.client import PATIENCE_S


class Tab:
    """It has a browser profile to itself."""

    def __init__(self, page, settings):
        self.page = page
        self.settings = settings
        self.script_errors = []
        self._origins = set()
        page.context.set_default_timeout(PATIENCE_S * 1000)
        page.context.on("weberror", lambda error: self.script_errors.append(error.error))
        page.on("framenavigated", self._note_origin)

    def _note_origin(self, frame):
        address = urlsplit(frame.url)
        if address.scheme == "http":
            self._origins.add(f"http://{address.netloc}")

    async def wipe(self):
        """It keeps nothing of its visitor but the files in its cache."""
        await self.page.goto("about:blank")
        await self.page.mouse.move(0, 0)
        await self.page.context.clear_cookies()
        devtools = await self.page.context.new_cdp_session(self.page)
        await devtools.send("Page.resetNavigationHistory")
        while self._origins:
            stored = {"origin": self._origins.pop(), "storageTypes": "local_storage"}
            await devtools.send("Storage.clearDataForOrigin", stored)
        await devtools.detach()


class Tabs:
    def __init__(self, browser):
        self._browser = browser
        self._spare = []

    @asynccontextmanager
    async def new(self, settings):
        """A tab that nobody has used, and nobody will."""
        tab = await self._open(settings)
        yield tab.page
        await tab.page.context.close()
        assert not tab.script_errors

    @asynccontextmanager
    async def borrowed(self, settings):
        tab = next((tab for tab in self._spare if tab.settings == settings), None)
        if tab:
            self._spare.remove(tab)
        else:
            tab = await self._open(settings)
        yield tab.page
        await tab.wipe()
        assert not tab.script_errors
        assert tab.page.context.pages == [tab.page], "A second tab needs `tampers=True`."
        self._spare.append(tab)

    async def _open(self, settings):
        profile = await self._browser.new_context(**settings)
        return Tab(await profile.new_page(), settings)
