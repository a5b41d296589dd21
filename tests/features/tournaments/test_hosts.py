import aiohttp
import pytest

from spider_race.cluster.jobs import LOOK_EVERY_MS
from spider_race.features.tournaments import tournament
from tests.support.client import eventually
from tests.support.clocks import ManualClock
from tests.support.daily import HOUR
from tests.support.site import Site
from tests.support.tournaments import make_cup, play_to, race_of, verified_record


async def finish_round(cup):
    for entrant in cup.entrants:
        await entrant.ask("resign")


@pytest.mark.parametrize(
    "action",
    [
        "start",
        "hold",
        "call-time",
        "remove",
        "hide-name",
        "renew-invite",
        "cancel",
        "again",
        "boards",
        "options",
    ],
)
async def test_only_the_host_hosts(site, action):
    cup = await make_cup(site.url, "Ann", "Bo")
    ann, bo = cup.entrants
    body = {"player": bo.id} if action in ("remove", "hide-name") else {}
    assert await cup.refusal(action, ann, **body) == "host_only"


async def test_joining_takes_the_invite_however_it_is_pasted_unless_it_is_listed(site):
    cup, guest = await make_cup(site.url), await site.player()
    assert await cup.refusal("join", guest) == "needs_invite"
    assert await cup.refusal("join", guest, invite="WRONG") == "no_such_invite"
    for text in (f" {cup.invite.lower()} ", f"{site.url}/tj/{cup.invite}?lang=ru"):
        assert (await cup.post("join", await site.player(), invite=text))["you"]
    assert (await guest.api("/tournaments"))["tournaments"] == []
    await cup.post("renew-invite")
    assert await cup.refusal("join", guest, invite=cup.invite) == "no_such_invite"
    await cup.post("options", name="Open", listed=True)
    assert (await cup.post("join", guest))["entrants"] == 3
    (listing,) = (await site.stranger().api("/tournaments"))["tournaments"]
    assert (listing["name"], listing["entrants"]) == ("Open", 3)
    assert [each["id"] for each in (await guest.api("/me/games"))["tournaments"]] == [cup.id]


async def test_the_rules_can_change_until_the_start(site):
    cup = await make_cup(site.url, "Ann")
    assert await cup.refusal("start") == "too_few_entrants"
    await cup.join("Bo")

    async def has_a_deal():
        return await site.database.fetch("SELECT 1 FROM tournament_deals")

    await eventually(has_a_deal)
    await cup.post("options", name="Two", suits=2, hints=0, undo="off", countdown_s=0)
    await cup.start()
    options = cup.entrants[0].state["room"]["options"]
    assert [options[name] for name in ("suits", "hints", "undo")] == [2, 0, "off"]
    assert options["time_limit_s"] == 600
    assert await cup.refusal("options", name="Late") == "tournament_begun"
    assert await cup.refusal("start") == "round_under_way"
    await finish_round(cup)
    assert {card[1] for card in (await verified_record(cup.entrants[0]))["cards"]} == {"S", "H"}


async def test_a_held_break_lasts_an_hour_at_most_and_can_be_skipped(site):
    cup = await make_cup(site.url, "Ann", "Bo")
    await cup.start()
    await cup.post("hold")
    await finish_round(cup)
    await cup.reaches("break")
    site.clock.advance(HOUR - 1)
    assert (await cup.view())["phase"] == "break"
    site.clock.advance(1)
    await cup.sit_down()
    await finish_round(cup)
    assert (await cup.reaches("break", 2))["limit_ms"] == 30_000
    assert (await cup.post("start"))["round"] == 3
    assert await cup.refusal("hold") == "no_break_left"


async def test_a_call_of_time_holds_for_every_heat(site):
    cup = await make_cup(site.url, *"ABCDEFGHI", rounds=1)
    assert await cup.refusal("call-time") == "no_round_runs"
    await cup.start()
    site.clock.advance(5000)
    await cup.post("call-time")
    assert (await cup.view())["limit_ms"] == 65_000
    site.clock.advance(60_000)
    await cup.reaches("finished")
    for entrant in (cup.entrants[0], cup.entrants[-1]):
        assert (await verified_record(entrant))["standings"][0]["time_ms"] == 65_000


async def test_one_who_is_removed_gives_no_points_and_cannot_return(any_site):
    site = any_site
    cup = await make_cup(site.url, "Ann", "Bo", "Rude", rounds=2, break_s=0)
    ann, bo, rude = cup.entrants
    await cup.start()
    await play_to(site, ann, hidden=43)
    await finish_round(cup)
    await cup.sit_down()
    assert (await cup.points())["Ann"] == 2
    await cup.post("remove", player=rude.id)
    assert await rude.close_code() == 4003
    assert await cup.points() == {"Ann": 1, "Bo": 0}
    await site.restart()
    assert await cup.refusal("join", rude, invite=cup.invite) == "removed_from_tournament"
    assert (await cup.view(rude))["access"]["invite"] is None
    await cup.sit_down(ann, bo)
    for entrant in (ann, bo):
        await entrant.ask("resign")
    await cup.reaches("finished")
    assert await cup.refusal("remove", player=ann.id) == "tournament_over"
    assert await cup.places() == [(1, "Ann"), (2, "Bo")]


async def test_a_host_who_played_can_hide_the_winners_name_and_not_their_place(any_site):
    cup = await make_cup(any_site.url, "Rude", rounds=2, break_s=None)
    (rude,) = cup.entrants
    await cup.post("join")
    cup.entrants.append(cup.host)
    records = []
    for phase in ("break", "finished"):
        await cup.start()
        await play_to(any_site, rude, hidden=43)
        await finish_round(cup)
        await cup.reaches(phase)
        records.append(race_of(rude))
        assert await cup.refusal("remove", player=rude.id)
        if phase == "break":
            await cup.post("hide-name", player=rude.id)
    assert "Rude" not in str(rude.state)
    await any_site.restart()
    assert await cup.places() == [(1, "•••"), (2, "Host")]
    for path in (*(f"/api/v1{p}" for p in (*records, f"{cup.path}/table.csv")), f"/t/{cup.id}"):
        async with aiohttp.request("GET", any_site.url + path) as response:
            assert "•••" in (text := await response.text())
            assert "Rude" not in text
    await cup.post("hide-name", player=rude.id, hidden=False)
    assert await cup.places() == [(1, "Rude"), (2, "Host")]
    assert "Rude" in str(await rude.api(records[0]))


async def test_a_host_who_plays_cannot_call_time_remove_a_rival_or_look(site):
    cup = await make_cup(site.url, "Ann")
    (ann,) = cup.entrants
    await cup.post("join")
    cup.entrants.append(cup.host)
    await cup.start()
    for action, body in (("call-time", {}), ("remove", {"player": ann.id}), ("boards", {})):
        assert await cup.refusal(action, **body) == "host_is_entrant"
    await finish_round(cup)
    await cup.reaches("break")
    assert await cup.refusal("remove", player=ann.id) == "host_is_entrant"


@pytest.mark.parametrize("form", ["rounds", "sprint"])
async def test_cancelling_ends_the_races_and_opens_their_records(site, form):
    cup = await make_cup(site.url, "Ann", "Bo", format=form)
    await cup.start()
    ann = cup.entrants[0]
    await ann.play("deal")
    await cup.post("cancel")
    assert (await cup.view(ann))["cancelled_by"] == "host"
    await ann.phase("finished")
    assert await verified_record(ann, race_of(ann))
    assert await cup.refusal("start") == "tournament_over"
    assert not await site.database.fetch("SELECT 1 FROM tournaments WHERE due_at IS NOT NULL")


async def test_playing_again_keeps_the_invite_and_makes_only_one(site):
    cup = await make_cup(site.url, "Ann", format="sprint", suits=2)
    assert await cup.refusal("again") == "round_under_way"
    await cup.post("cancel")
    made = await cup.post("again")
    assert made == await cup.post("again")
    assert made == await site.stranger().api("/tournament-invite", {"invite": cup.invite})
    view = await cup.host.api(f"/tournaments/{(await cup.view())['next']}")
    assert (view["phase"], view["entrants"], view["options"]["suits"]) == ("scheduled", 0, 2)


async def test_a_deleted_player_leaves_and_their_unstarted_tournament_is_cancelled(any_site):
    site = any_site
    cup = await make_cup(site.url, "Ann", "Bo")
    ann, bo = cup.entrants

    async def shows(field, value):
        site.clock.advance(LOOK_EVERY_MS)
        return (await cup.view(bo))[field] == value

    await ann.api("/me/delete", {})
    await eventually(lambda: shows("entrants", 1))
    await cup.host.api("/me/delete", {})
    await eventually(lambda: shows("phase", "cancelled"))


@pytest.mark.parametrize(
    "wrong",
    [
        {"name": " \n"},
        {"rounds": 13},
        {"time_limit_s": 9},
        {"starts_at": "2030-06-21T20:00"},
        {"starts_at": "Friday"},
        {"starts_at": "0001-01-01T00:00+23:00"},
        {"starts_at": "2030-06-15T11:00Z"},
        {"starts_at": "2030-09-14T12:00Z"},
        {"repeat": "weekly"},
        {"time_zone": "Europe"},
        {"time_zone": "Mars/Olympus"},
        {"seats": 8},
    ],
    ids=str,
)
async def test_wrong_rules_are_refused(site, wrong):
    host = await site.player()
    assert (await host.refusal("/tournaments", {"name": "Cup"} | wrong))[0] == 400


async def test_the_limits_on_entrants_hosts_and_addresses(aiohttp_server, sqlite_db, monkeypatch):
    monkeypatch.setattr(tournament, "MOST_ENTRANTS", 2)
    site = await Site(aiohttp_server, sqlite_db, ManualClock(), rate_limits=True).start()
    cup = await make_cup(site.url, "Ann", "Bo")
    assert await cup.refusal("join") == "tournament_full"
    rules = {"name": "Another"}
    for _ in range(19):
        await cup.host.api("/tournaments", rules)
    assert await cup.host.refusal("/tournaments", rules) == (403, "too_many_tournaments")
    for _ in range(9):
        await cup.entrants[0].api("/tournaments", rules)
    assert await cup.entrants[0].refusal("/tournaments", rules) == (429, "too_fast")
