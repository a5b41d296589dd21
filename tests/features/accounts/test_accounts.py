import json

from spider_race.features.accounts.transfers import LIFETIME_MS
from tests.support.daily import begin_daily
from tests.support.decks import WINNABLE
from tests.support.matches import matched_race


async def test_best_times_are_only_of_deals_that_were_secret(any_site):
    (ann,) = await any_site.race("Ann", cards=WINNABLE.cards)
    await ann.play(*WINNABLE.line)
    totals = (await ann.api(f"/players/{ann.id}"))["totals"]
    assert [(each["wins"], each["best_ms"], each["median_ms"]) for each in totals] == [
        (1, None, None)
    ]
    await matched_race(any_site, ann, await any_site.player())
    page = await ann.api(f"/players/{ann.id}")
    assert (page["totals"][0]["best_ms"], page["provisional"]) == (0, [1])
    assert [race["kind"] for race in page["races"]] == ["match", "race"]


async def test_a_transfer_code_works_once_as_typed_and_keeps_the_first_device(site):
    ann, phone = await site.player("Ann"), site.stranger()
    code = (await ann.api("/me/transfer", {}))["code"]
    phone.token = (await phone.api("/transfer", {"code": f" {code[:4].lower()}-{code[4:]}"}))[
        "token"
    ]
    assert await phone.api("/me") == await ann.api("/me")
    assert await site.stranger().refusal("/transfer", {"code": code}) == (404, "no_such_transfer")


async def test_a_transfer_code_expires_and_gives_way_to_a_newer_one(site):
    ann = await site.player()
    older, newer = [await ann.api("/me/transfer", {}) for _ in range(2)]
    assert (await ann.refusal("/transfer", older))[0] == 404
    site.clock.advance(LIFETIME_MS)
    assert (await ann.refusal("/transfer", newer))[0] == 404


async def test_my_data_has_my_moves_but_not_those_of_a_sealed_daily(any_site):
    (ann,) = await any_site.race("Ann")
    for begin in (None, begin_daily):
        if begin:
            await begin(ann)
        await ann.play("deal")
        await ann.ask("resign")
    races = (await ann.api("/me/data"))["races"]
    assert {race["kind"]: race.get("actions") for race in races} == {
        "race": [[0, "deal"]],
        "daily": None,
    }


async def test_a_deleted_player_leaves_only_an_anonymous_entrant(any_site):
    ann, bo = await any_site.player("Анна"), await any_site.player("Bo")
    await matched_race(any_site, ann, bo)
    race = f"/races/{ann.state['room']['race']}"
    ghost_room = (await bo.api(f"{race}/ghost", {}))["room"]
    await begin_daily(ann)
    await ann.api("/me/delete", {})
    assert await ann.close_code() == 4005
    assert await ann.refusal("/me") == (401, "unauthorized")
    assert await bo.refusal(f"/players/{ann.id}") == (404, "player_deleted")
    left = [await bo.api(path) for path in (race, "/daily/1", f"/rooms/{ghost_room}")]
    assert "Анна" not in json.dumps(left, ensure_ascii=False)
    assert [(s["name"], s["place"]) for s in left[0]["standings"]] == [("Anonymous", 1), ("Bo", 2)]
    assert [s["status"] for s in left[1]["leaderboard"]] == ["resigned"]


async def test_only_a_player_reaches_their_own_routes(site):
    for path, body in (
        ("/me", {"name": "x"}),
        ("/me/transfer", {}),
        ("/me/data", None),
        ("/me/delete", {}),
    ):
        assert await site.stranger().refusal(path, body) == (401, "unauthorized")
