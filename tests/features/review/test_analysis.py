from spider_race.cluster import jobs
from spider_race.engine.board import Board
from spider_race.engine.notation import line_in
from spider_race.features.review import analyses
from spider_race.solver.solve import wins
from tests.support.client import eventually
from tests.support.decks import HOPELESS, WINNABLE, stacked


async def finish(player):
    await player.ask("resign")
    return f"/races/{player.state['room']['race']}"


async def analysis_of(player, race):
    async def done():
        analysis = await player.api(f"{race}/analysis", {})
        return analysis["done"] and analysis

    return await eventually(done)


async def test_the_analysis_finds_the_move_that_lost_the_game_and_is_remembered(any_site):
    cards, line = stacked(deals=4, runs=7)
    (ann,) = await any_site.race("Ann", cards=cards)
    await ann.play("deal", "undo", *line)
    race = f"/races/{ann.state['room']['race']}"
    assert await ann.refusal(f"{race}/analysis", {}) == (409, "not_over")
    await finish(ann)
    analysis = await analysis_of(ann, race)
    assert analysis["keep"] == 2 + len(line) - 1
    assert wins(Board.opening(tuple(cards)), [*line[:-1], *line_in(analysis["solution"])])
    await any_site.restart()
    assert await ann.api(f"{race}/analysis", {}) == analysis


async def test_a_hopeless_game_has_an_analysis_with_no_solution(site):
    (ann,) = await site.race("Ann", cards=HOPELESS)
    await ann.play("deal")
    assert await analysis_of(ann, await finish(ann)) == {"done": True, "keep": 0, "solution": None}


async def test_an_analysis_is_only_for_one_who_played_and_did_not_win(site, monkeypatch):
    ann, bo = await site.race("Ann", "Bo", cards=WINNABLE.cards)
    await ann.play(*WINNABLE.line)
    path = f"{await finish(bo)}/analysis"
    assert await ann.refusal(path, {}) == (403, "already_won")
    assert await (await site.player()).refusal(path, {}) == (403, "not_racing")
    monkeypatch.setattr(jobs, "SHARES", jobs.SHARES._replace(in_all=0))
    assert await bo.refusal(path, {}) == (503, "solver_busy")


async def test_an_analysis_that_keeps_failing_says_so(site, monkeypatch, faults):
    async def broken(*_):
        raise ValueError

    async def refused():
        site.clock.advance(60_000)
        status, answer = await ann.request(path, {})
        return status == 503 and answer["error"]["reason"]

    monkeypatch.setattr(analyses, "analyse", broken)
    (ann,) = await site.race("Ann")
    path = f"{await finish(ann)}/analysis"
    assert await eventually(refused) == "job_failed"
    await site.stop()
    assert faults.take()
