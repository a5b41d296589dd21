from spider_race.features.solo import plans


async def test_a_plan_costs_a_hint_and_ends_at_the_first_new_card(site, monkeypatch):
    ann = await site.player()
    await ann.enter((await ann.api("/practice", {"suits": 2}))["room"])
    await ann.phase("running")
    path = f"/rooms/{ann.room}/plan"
    assert await ann.refusal(path, {}) == (403, "hint_first")

    opening = (await ann.play("hint"))["standing"]
    plan = await ann.api(path, {})
    standings = [(await ann.play(move))["standing"] for move in plan["moves"]]
    unseen = [each["hidden"] + each["stock"] for each in (opening, *standings)]
    assert unseen[0] == unseen[-2] > unseen[-1]
    assert await (await site.player()).refusal(path, {}) == (403, "not_racing")

    await ann.play("hint")
    monkeypatch.setattr(plans, "SHARES", plans.Shares(0, 0, 0))
    assert await ann.refusal(path, {}) == (503, "solver_busy")


async def test_a_race_has_no_plans(site):
    (ann,) = await site.race("Ann")
    await ann.play("hint")
    assert await ann.refusal(f"/rooms/{ann.room}/plan", {}) == (403, "no_plans")
