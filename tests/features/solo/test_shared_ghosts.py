import json

from spider_race.audit.checks import check
from spider_race.audit.record import record_in
from spider_race.engine.game import Game
from spider_race.race.entrant import Entrant, TrackRecorder
from spider_race.race.ghosts import Ghost
from tests.support.daily import HOUR, begin_daily, give_a_history, solution_of_daily
from tests.support.decks import QUICK_RUN
from tests.support.long_games import dawdling


async def long_daily_leader(site):
    leader = await site.player("Leader")
    await give_a_history(site, leader)
    await begin_daily(leader)
    for _ in range(10):
        site.clock.advance(100)
        await leader.play(*dawdling(100))
    await leader.play(*await solution_of_daily(site))
    await leader.phase("finished")
    return leader


async def test_a_ghost_is_replayed_once_and_copied_into_no_attempt(any_site, monkeypatch):
    leader = await long_daily_leader(any_site)
    await begin_daily(await any_site.player("First"))
    with monkeypatch.context() as patch:
        patch.delattr(Game, "play")
        await begin_daily(ann := await any_site.player("Ann"))
        any_site.clock.advance(1000)
        await ann.ask("resign")
    shown = {key: ann.standing(leader)[key] for key in ("status", "moves", "undos", "best")}
    assert shown == {key: leader.standing()[key] for key in shown}
    copies = await any_site.database.fetch("SELECT timeline FROM ghosts WHERE bot IS NULL")
    assert [row["timeline"] for row in copies] == ["[]", "[]"]


async def test_the_record_of_a_race_against_it_has_all_its_actions(any_site):
    leader = await long_daily_leader(any_site)
    await begin_daily(ann := await any_site.player("Ann"))
    await ann.ask("resign")
    await any_site.restart(outage_ms=24 * HOUR)
    own, source = [await ann.api(f"/races/{p.state['room']['race']}") for p in (ann, leader)]
    assert own["actions"][leader.id] == source["actions"][leader.id]
    assert list(check(record_in(json.dumps(own).encode())))


def test_a_fast_ghost_wakes_its_room_once_a_second_and_for_each_milestone():
    recorder = TrackRecorder(tuple(QUICK_RUN.cards))
    actions = [*["hint"] * 250, QUICK_RUN.line[0], *["hint"] * 49]
    for number, action in enumerate(actions, 1):
        recorder.play(action, 10 * number)
    ghost = Ghost("g", recorder.track, resigns=True, end_ms=9000)
    entrant, wakes = Entrant("g", Game(tuple(QUICK_RUN.cards)), ghost), []
    while moment := entrant.next_ghost_step_ms():
        entrant.play_ghost_until(moment)
        wakes.append(moment)
    assert wakes == [1000, 2000, 2510, 3000, 9000]
    assert (entrant.figures, entrant.best) == (recorder.figures, recorder.best)
