"""An ordinary Firefox, driven by WebDriver BiDi. Playwright needs a build of its own."""

import asyncio
import json
from contextlib import asynccontextmanager, suppress
from itertools import count

from websockets.asyncio.client import connect
from websockets.exceptions import InvalidHandshake

from tests.support.client import eventually
from tests.support.programs import firefox_path, free_port
from tests.support.visitor import Visitor

_CENTRE = """(selector) => {
    const element = document.querySelector(selector);
    element?.scrollIntoView({ block: "center" });
    const box = element?.getBoundingClientRect();
    const point = box && [box.x + box.width / 2, box.y + box.height / 2];
    return point && element.contains(document.elementFromPoint(...point)) ? point : null;
}"""


class FirefoxPage:
    """The part of a Playwright page that `Visitor` needs to read a board."""

    def __init__(self, socket):
        self.script_errors = []
        self._socket = socket
        self._ids = count(1)

    async def begin(self):
        await self._command("session.new", capabilities={})
        await self._command("session.subscribe", events=["log.entryAdded"])
        self._tab = (await self._command("browsingContext.create", type="tab"))["context"]

    async def goto(self, url):
        await self._command("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    async def evaluate(self, script, arg=None):
        """Gives None while the page is being replaced."""
        call = f"(async () => JSON.stringify(await ({script})({json.dumps(arg)}) ?? null))()"
        answer = await self._command(
            "script.evaluate", expression=call, target={"context": self._tab}, awaitPromise=True
        )
        return json.loads(answer["result"]["value"]) if answer.get("type") == "success" else None

    async def wait_for_function(self, script, arg=None):
        return await eventually(lambda: self.evaluate(script, arg))

    async def press_and_release(self, start, end):
        def move_to(point):
            return {"type": "pointerMove", "x": round(point[0]), "y": round(point[1])}

        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        steps = [move_to(start), down, move_to(end), up]
        mouse = {"type": "pointer", "id": "mouse", "actions": steps}
        await self._command("input.performActions", context=self._tab, actions=[mouse])

    async def _command(self, method, **params):
        number = next(self._ids)
        await self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (message := json.loads(await self._socket.recv())).get("id") != number:
            if message["params"]["type"] == "javascript":
                self.script_errors.append(message["params"]["text"])
        assert method == "script.evaluate" or "result" in message, message
        return message.get("result", {})


class FirefoxVisitor(Visitor):
    async def press(self, action):
        point = await self.page.wait_for_function(_CENTRE, f'[data-action="{action}"]')
        await self.page.press_and_release(point, point)

    async def drag(self, move):
        source, target, size = move
        start, end = await self.point_at(source, size), await self.point_at(target)
        await self.page.press_and_release(start, end)

    async def sees(self, text):
        await self.page.wait_for_function("(text) => document.body.innerText.includes(text)", text)


@asynccontextmanager
async def firefox_visitor(profile):
    port = free_port()
    (profile / "user.js").write_text('user_pref("ui.prefersReducedMotion", 1);\n')
    flags = "--headless", "--no-remote", "--profile", profile, f"--remote-debugging-port={port}"
    process = await asyncio.create_subprocess_exec(
        firefox_path(), *flags, stdout=asyncio.subprocess.DEVNULL, stderr=asyncio.subprocess.DEVNULL
    )

    async def connected():
        with suppress(OSError, InvalidHandshake):
            return await connect(f"ws://127.0.0.1:{port}/session", proxy=None, max_queue=None)

    try:
        async with await eventually(connected) as socket:
            page = FirefoxPage(socket)
            await page.begin()
            yield FirefoxVisitor(page)
            assert not page.script_errors
    finally:
        process.terminate()
        await process.wait()
