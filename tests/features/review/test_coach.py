from spider_race.cluster import jobs
from spider_race.features.review import coach
from tests.support.client import eventually
from tests.support.decks import QUICK_RUN
from tests.support.solver import hold_worker

BLUNDER = [*QUICK_RUN.line[:-1], "deal"]


async def blundered(site, **options):
    (ann,) = await site.race("Ann", cards=QUICK_RUN.cards, **options)
    await ann.play(*BLUNDER)
    await ann.ask("resign")
    await ann.phase("finished")
    return ann, f"/races/{ann.state['room']['race']}"


async def review_by(asker, race, **body):
    async def done():
        review = await asker.api(f"{race}/review", body)
        return review["done"] and review

    return await eventually(done)


async def test_anybody_gets_the_review_and_it_is_stored(any_site, monkeypatch):
    ann, race = await blundered(any_site)
    review = await review_by(ann, race)

    assert len(review["chance"]) == len(BLUNDER) + 1
    assert review["moments"][0]["action"] == len(BLUNDER) - 1
    assert 0 < review["accuracy"] < 100
    hold_worker(monkeypatch)
    await any_site.restart()
    assert await any_site.stranger().api(f"{race}/review", {"player": ann.id}) == review
    (exported,) = (await ann.api("/me/data"))["stored"]["reviews"]
    assert exported["review"]["chance"] == review["chance"]
    await ann.api("/me/delete", {})
    assert not await any_site.database.fetch("SELECT 1 FROM reviews")


async def test_a_review_that_was_asked_for_is_made_after_a_restart(any_site, monkeypatch):
    ann, race = await blundered(any_site)
    worker = hold_worker(monkeypatch)
    assert await ann.api(f"{race}/review", {}) == {"done": False, "progress": 0}
    await any_site.restart()
    worker.set()

    assert await eventually(lambda: any_site.database.fetch("SELECT 1 FROM reviews"))


async def test_the_better_moves_of_somebody_elses_game_can_be_tried(site):
    ann, race = await blundered(site)
    bo = await site.player()
    moment = (await review_by(bo, race, player=ann.id))["moments"][0]
    start = {"player": ann.id, "keep": moment["action"], "then": moment["better"]}

    await bo.enter((await bo.api(f"{race}/practice", start))["room"])
    assert bo.seq == moment["action"] + len(moment["better"])
    assert await bo.refusal(f"{race}/practice", {"player": "nobody"}) == (404, "no_such_entrant")


async def test_bots_and_ghosts_have_reviews(site):
    ann, race = await blundered(site, bots=["novice"], time_limit_s=60)
    timeline = (await ann.api(race))["actions"]["bot-1"]
    assert len((await review_by(ann, race, player="bot-1"))["chance"]) == len(timeline) + 1

    await ann.enter((await ann.api(f"{race}/ghost", {}))["room"])
    await ann.ask("ready")
    site.clock.advance(3000)
    await ann.ask("resign")
    challenge = f"/races/{ann.state['room']['race']}"
    assert await review_by(ann, challenge, player=f"ghost-{ann.id}") == await review_by(ann, race)


async def test_what_has_no_review_is_refused(site, monkeypatch):
    ann, race = await blundered(site)
    path = f"{race}/review"
    assert await (await site.player()).refusal(path, {}) == (404, "no_such_entrant")
    assert await site.stranger().refusal(path, {}) == (401, "unauthorized")
    monkeypatch.setattr(jobs, "SHARES", jobs.SHARES._replace(in_all=0))
    assert await ann.refusal(path, {}) == (503, "solver_busy")


async def test_a_review_that_keeps_failing_says_so(site, monkeypatch, faults):
    async def refused():
        site.clock.advance(60_000)
        status, answer = await ann.request(f"{race}/review", {})
        return status == 503 and answer["error"]["reason"]

    ann, race = await blundered(site)
    monkeypatch.setattr(coach, "FindDecisions", None)
    assert await eventually(refused) == "job_failed"
    await site.stop()
    assert faults.take()
