import asyncio
import re
import sys
from pathlib import Path

import pytest

from spider_race.client import SpiderRaceError, join
from spider_race.engine.board import Board
from spider_race.engine.deck import deck_of
from spider_race.strategy.levels import style_of
from spider_race.strategy.player import play
from tests.support.boards import hinted_line
from tests.support.decks import QUICK_RUN
from tests.support.process import outcome_of
from tests.support.proxy import Proxy

DOCS = Path(__file__).parents[2] / "docs"


async def room_for_one(site, **options):
    (host,) = await site.lobby("Host", seats=1, host_plays=False, **options)
    return host, f"/j/{host.state['you']['invite']}"


@pytest.mark.parametrize("lost", ["up", "down"], ids=["the move", "the ack"])
async def test_a_move_counts_once_however_the_connection_drops(site, lost):
    host, path = await room_for_one(site, cards=QUICK_RUN.cards)
    async with Proxy(site.port) as proxy, join(proxy.url + path) as seat:
        await seat.ready()
        proxy.loses = {lost}
        playing = asyncio.create_task(seat.play(QUICK_RUN.line[0]))
        await host.api(f"/rooms/{host.room}")
        proxy.hang_up()
        await playing
        await seat.play("deal")
        assert (seat.standing["moves"], seat.columns[4].up[:2]) == (2, ("KS", "QS"))


async def test_an_illegal_move_raises_with_its_code_and_play_goes_on(site):
    _, path = await room_for_one(site)
    async with join(site.url + path) as seat:
        await seat.ready()
        with pytest.raises(SpiderRaceError) as refusal:
            await seat.play((0, 0, 1))
        assert refusal.value.code == "illegal_move"
        await seat.play("deal")
        assert seat.standing["stock"] == 4


async def test_a_kicked_bot_stops(site):
    host, path = await room_for_one(site, countdown_s=60)
    async with join(site.url + path) as seat:
        await host.ask("kick", player=seat.standing["player"])
        with pytest.raises(SpiderRaceError, match="kicked"):
            await seat.ready()


async def test_the_bot_command_plays_as_hints_would(site):
    host, path = await room_for_one(site, seed="race-0")
    code, output, _ = await outcome_of("bot", site.url + path, "--pause", 0, "--races", 1)
    line, board = hinted_line(deck_of("race-0", 1))
    assert (code, output.splitlines()[-1].partition(": ")[2]) == (
        0,
        f"{board.cleared} runs in {len(line)} moves",
    )
    assert (await host.phase("finished"))["standings"][0]["hints"] == 0


@pytest.mark.parametrize(("link", "cause"), [("ACDE", "looks like"), ("{url}/j/ACDE", "No room")])
async def test_the_bot_command_refuses_a_bad_link_in_one_line(site, link, cause):
    code, _, errors = await outcome_of("bot", link.format(url=site.url))
    assert (code, errors.count("\n")) == (1, 1)
    assert cause in errors


async def test_a_bot_whose_socket_can_never_open_says_so(site):
    _, path = await room_for_one(site)
    proxies = {"ws_proxy": "nonsense://127.0.0.1", "http_proxy": "", "no_proxy": ""}
    code, _, errors = await outcome_of("bot", site.url + path, env=proxies)
    assert (code, errors.count("\n")) == (1, 1)
    assert "nonsense" in errors


async def test_a_bot_gives_up_on_a_server_that_stays_away(site, monkeypatch):
    monkeypatch.setattr("spider_race.client.seat._GIVE_UP_AFTER_S", 0)
    _, path = await room_for_one(site)
    async with join(site.url + path) as seat:
        await seat.ready()
        await site.stop()
        with pytest.raises(SpiderRaceError) as refusal:
            await seat.play("deal")
    assert refusal.value.code == "unreachable"


async def test_the_example_in_the_docs_plays_a_race(site):
    host, path = await room_for_one(site)
    example = re.search(
        r"```python\n(.*?)```", (DOCS / "protocol.md").read_text("utf-8"), re.DOTALL
    )[1]
    process = await asyncio.create_subprocess_exec(sys.executable, "-c", example, site.url + path)
    assert await process.wait() == 0
    assert (await host.phase("finished"))["standings"][0]["moves"] >= 5


async def test_the_bot_command_plays_at_a_level(site):
    host, path = await room_for_one(site, seed="race-0")
    await outcome_of("bot", site.url + path, "--pause", 0, "--races", 1, "--level", "regular")

    (standing,) = (await host.phase("finished"))["standings"]
    line = play(Board.opening(deck_of("race-0", 1)), 1, style_of("regular", 1))
    assert (standing["name"], standing["moves"]) == ("Regular bot", len(line))
