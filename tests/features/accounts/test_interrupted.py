"""The server dies just after it has stored a deletion or a ban."""

import aiohttp
import pytest

from tests.support.client import start_race
from tests.support.decks import WINNABLE
from tests.support.process import ServerProcess, run_command

DIES_BEFORE_UNSEATING = """
import os, signal
from spider_race.rooms.live_room import LiveRoom
LiveRoom.expel = lambda *_: os.kill(os.getpid(), signal.SIGKILL)
"""


async def delete(server, player):
    with pytest.raises(aiohttp.ClientError):
        await player.api("/me/delete", {})


async def ban(server, player):
    command = await run_command("admin", "ban", "--db", server.db, player.id)
    await server.process.wait()
    command.kill()
    await command.communicate()


@pytest.mark.parametrize("removal", [delete, ban])
async def test_their_seats_are_given_up_at_the_next_start(db, tmp_path, removal):
    (tmp_path / "sitecustomize.py").write_text(DIES_BEFORE_UNSEATING)
    async with ServerProcess(db, env={"PYTHONPATH": str(tmp_path)}) as server:
        ann, bo = await start_race(server.url, "Ann", "Bo", cards=WINNABLE.cards)
        await removal(server, ann)
    async with ServerProcess(db) as server:
        bo.url = server.url
        await bo.enter(bo.room)
        while len(bo.state["room"]["seats"]) > 1:
            await bo.hear()
    assert (bo.state["room"]["host"], bo.standing(ann)["status"]) == (bo.id, "resigned")
