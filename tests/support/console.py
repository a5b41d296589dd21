"""The operator, at the console and at the command line."""

import asyncio

import aiohttp
from click.testing import CliRunner

from spider_race.cli import main
from spider_race.cluster.jobs import LOOK_EVERY_MS
from spider_race.features.console.operators import add_link
from spider_race.runtime.ids import new_token
from tests.support.client import Client, eventually


class Operator(Client):
    cookie = ""

    @property
    def headers(self):
        return {"Cookie": self.cookie}

    async def enter_by(self, key):
        async with aiohttp.request(
            "POST", f"{self.url}/api/v1/admin/enter", json={"key": key}
        ) as r:
            assert r.status == 200
            self.cookie = r.headers["Set-Cookie"].partition(";")[0]
        return self

    async def command(self, kind, player=None, detail=""):
        body = {"kind": kind, "player": player.id if player else "", "detail": detail}
        await self.api("/admin/commands", body)

    async def cases(self):
        return (await self.api("/admin/queue"))["cases"]


async def console_key(site):
    """As `spider-race admin link` makes it, but by the test's clock."""
    key = new_token()
    await site.database.commit(add_link(key, site.clock.wall()))
    return key


async def operator_of(site):
    return await Operator(site.url).enter_by(await console_key(site))


async def admin(site, *arguments):
    command = ["admin", arguments[0], "--db", site.db, *arguments[1:]]
    running = asyncio.create_task(asyncio.to_thread(CliRunner().invoke, main, command))

    async def is_done():
        site.clock.advance(LOOK_EVERY_MS)
        return running.done()

    await eventually(is_done)
    return running.result().output.strip()


async def jobs_done(site):
    async def none_is_left():
        if await site.database.fetch("SELECT 1 FROM jobs"):
            site.clock.advance(LOOK_EVERY_MS)
            return False
        return True

    await eventually(none_is_left)
