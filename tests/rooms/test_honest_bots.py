import json
from itertools import pairwise

from spider_race.audit.checks import check
from spider_race.audit.record import record_in
from spider_race.engine.board import Board
from spider_race.engine.deck import deck_of
from spider_race.engine.notation import notation_of_line
from spider_race.rooms import bots
from spider_race.strategy.levels import style_of
from spider_race.strategy.player import play
from tests.support.client import eventually
from tests.support.decks import HOPELESS
from tests.support.solver import hold_worker


def novices_line(cards):
    return notation_of_line(play(Board.opening(tuple(cards)), 1, style_of("novice", 1)))


async def record_once_finished(player):
    await player.phase("finished")
    record = await player.api(f"/races/{player.state['room']['race']}")
    assert list(check(record_in(json.dumps(record).encode())))
    return record


async def test_an_honest_bot_plays_its_own_game_with_pauses_and_can_lose(site):
    (ann,) = await site.race("Ann", seats=8, cards=HOPELESS, bots=["novice"], time_limit_s=7200)
    await ann.ask("resign")

    record = await record_once_finished(ann)
    times, moves = zip(*record["actions"]["bot-1"], strict=True)
    assert list(moves) == novices_line(HOPELESS)
    assert min(later - earlier for earlier, later in pairwise((0, *times))) > 100
    bot = record["standings"][1]
    assert (bot["bot"], bot["status"], bot["time_ms"] > times[-1]) == ("novice", "resigned", True)


async def test_the_start_does_not_wait_for_bots_but_the_results_do_through_a_restart(
    any_site, monkeypatch
):
    worker = hold_worker(monkeypatch)
    (ann,) = await any_site.race("Ann", seed="bots", bots=["novice", "novice"], time_limit_s=60)
    await ann.play("deal")
    any_site.clock.advance(61_000)
    await ann.catch_up()
    assert (ann.standing()["status"], ann.standing()["place"]) == ("timed_out", None)

    await any_site.restart()
    assert (await ann.enter(ann.room))["room"]["phase"] == "running"
    any_site.clock.advance(61_000)
    worker.set()

    actions = (await record_once_finished(ann))["actions"]
    moves = [move for _, move in actions["bot-1"]]
    assert moves
    assert moves == novices_line(deck_of("bots", 1))[: len(moves)]
    assert actions["bot-1"] != actions["bot-2"]


async def test_a_bot_whose_game_is_known_goes_on_after_a_restart_without_the_worker(
    any_site, monkeypatch
):
    async def bots_moves():
        any_site.clock.advance(1000)
        return (await ann.api(f"/rooms/{ann.room}"))["standings"][1]["moves"]

    (ann,) = await any_site.race("Ann", seed="bots", bots=["novice"])
    moves = await eventually(bots_moves)
    hold_worker(monkeypatch)
    await any_site.restart()
    any_site.clock.advance(120_000)

    assert await bots_moves() > moves


async def test_a_start_that_is_called_off_leaves_no_bot_behind(site, monkeypatch):
    (ann,) = await site.lobby("Ann", seed="first", bots=["novice"], countdown_s=5)
    worker = hold_worker(monkeypatch)
    await ann.ask("ready")
    await ann.ask("call_off")
    await ann.ask("options", options={"cards": HOPELESS, "countdown_s": 0, "time_limit_s": 7200})
    await ann.ask("ready")
    worker.set()
    await ann.ask("resign")

    timeline = (await record_once_finished(ann))["actions"]["bot-1"]
    assert [move for _, move in timeline] == novices_line(HOPELESS)


async def test_past_the_limit_bots_give_up_unplayed(site, monkeypatch):
    monkeypatch.setattr(bots, "SHARES", bots.Shares(0, 0, 0))
    (ann,) = await site.race("Ann", seed="bots", bots=["expert"])
    await ann.ask("resign")

    assert (await record_once_finished(ann))["actions"]["bot-1"] == []
