from collections import Counter

import aiohttp

from tests.support.tournaments import hears, make_cup, play_to, race_of, verified_record


async def resign(*entrants):
    for entrant in entrants:
        assert await entrant.ask("resign") is None


async def test_two_rounds_from_the_start_to_the_final_table(any_site):
    site = any_site
    cup = await make_cup(site.url, "Ann", "Bo", "=Cy", rounds=2)
    ann, bo, cy = cup.entrants
    view = await cup.view()
    assert (view["phase"], view["entrants"], view["you"]) == ("scheduled", 3, None)
    await cup.start()
    assert ann.columns == bo.columns == cy.columns
    await play_to(site, ann)
    await play_to(site, bo, cleared=1)
    assert await cup.points() == {"Ann": 0, "Bo": 0, "=Cy": 0}
    projected = (await cup.view())["projected"]
    assert [(row["name"], row["points"]) for row in projected] == [
        ("Ann", 2),
        ("Bo", 1),
        ("=Cy", 0),
    ]
    await resign(bo, cy)
    you = (await cup.view(bo))["you"]
    assert (you["room"], you["last_round"]) == (None, {"number": 1, "points": 1})
    first_deal = (await verified_record(ann))["cards"]

    site.clock.advance(29_999)
    assert (await cup.view())["phase"] == "break"
    site.clock.advance(1)
    await cup.reaches("running", 2)
    await cup.sit_down()
    await play_to(site, cy, cleared=2)
    await play_to(site, bo, hidden=40)
    site.clock.advance(300_000)
    await cup.reaches("finished")
    assert (await verified_record(ann))["cards"] != first_deal
    assert await cup.points() == {"Ann": 2, "Bo": 2, "=Cy": 2}
    assert await cup.places() == [(1, "Ann"), (2, "=Cy"), (3, "Bo")]  # by runs cleared

    async with aiohttp.request("GET", f"{site.url}/api/v1{cup.path}/table.csv") as sheet:
        lines = (await sheet.text("utf-8-sig")).splitlines()
    assert lines[0].endswith('"wins","points_in_round_1","points_in_round_2"')
    assert lines[1:3] == ['1,"Ann",2,8,1,2,0', '2,"\'=Cy",2,2,0,0,2']
    (own,) = (await cy.api(f"/players/{cy.id}/tournaments"))["places"]
    assert (own["id"], own["place"], own["entrants"]) == (cup.id, 2, 3)
    (shown,) = (await site.stranger().api(f"/players/{cy.id}/tournaments"))["places"]
    assert shown == own | {"id": None}
    assert (await cy.api("/me/data"))["stored"]["tournaments_entered"][0]["place"] == 2


async def test_heats_are_even_and_seated_by_the_table_and_a_round_ranks_them_as_one(site):
    cup = await make_cup(site.url, *(f"P{number}" for number in range(17)), rounds=2, break_s=0)
    await cup.start()
    assert sorted(Counter(each.room for each in cup.entrants).values()) == [5, 6, 6]
    first, last = cup.entrants[0], cup.entrants[-1]
    await play_to(site, last, hidden=40)
    await play_to(site, first, hidden=43)
    await resign(*cup.entrants)
    await cup.reaches("running", 2)
    assert (await verified_record(first))["standings"][0]["place"] == 1
    assert (await cup.places())[:4] == [(1, "P16"), (2, "P0"), (3, "P1"), (3, "P2")]
    assert list((await cup.points()).values())[:3] == [16, 15, 0]
    assert await cup.room_of(first) == await cup.room_of(last)


async def test_a_latecomer_begins_with_the_next_round_if_there_is_one(site):
    cup = await make_cup(site.url, "Ann", "Bo", rounds=2, break_s=0)
    await cup.start()
    late = await cup.join("Late")
    assert (await cup.view(late))["you"]["room"] is None
    await resign(*cup.entrants[:2])
    await cup.sit_down(late)
    assert await cup.refusal("join", await site.player(), invite=cup.invite) == "last_round"


async def test_a_heat_has_no_ready_rematch_invite_or_call_of_time(site):
    cup = await make_cup(site.url, "Ann", "Bo")
    await cup.start()
    ann, bo = cup.entrants
    await play_to(site, ann)
    assert ann.state["you"]["invite"] is None
    assert await ann.ask("call_time") == "host_only"
    assert await ann.ask("leave") == "only_seat"
    assert await cup.host.refusal("/join", {"room": ann.room}) == (404, "not_listed")
    assert (await bo.api("/me/games"))["games"][0]["tournament"] == cup.id
    await resign(bo)
    assert await ann.ask("rematch") == "no_rematch"


async def test_a_round_does_not_wait_for_one_who_has_been_offline_for_a_minute(site):
    cup = await make_cup(site.url, "Ann", "Bo")
    await cup.start()
    ann, bo = cup.entrants
    await play_to(site, bo, hidden=43)
    await bo.socket.close()
    await resign(ann)
    site.clock.advance(59_000)
    assert (await cup.view())["phase"] == "running"
    site.clock.advance(1000)
    await cup.reaches("break")
    assert await cup.points() == {"Bo": 1, "Ann": 0}
    assert (await verified_record(ann))["events"][-1]["player"] == bo.id


async def test_one_who_is_offline_can_come_back_while_others_still_play(site):
    cup = await make_cup(site.url, "Ann", "Bo")
    ann, bo = cup.entrants
    await cup.post("start")
    await cup.sit_down(ann)
    site.clock.advance(200_000)
    await cup.sit_down(bo)
    assert await bo.play("deal")


async def test_who_misses_two_rounds_is_rested_until_they_come_back(site):
    cup = await make_cup(site.url, "Ann", "Gone", rounds=5, break_s=None)
    ann, gone = cup.entrants
    await (await cup.listen(cup.host)).hear()
    site.clock.advance(60_000)
    for number in (1, 2, 3):
        await cup.post("start")
        await cup.sit_down(ann)
        assert len(ann.state["standings"]) == (1 if number == 3 else 2)
        await resign(ann)
        await cup.reaches("break", number)
    assert [row["status"] for row in (await cup.view())["table"]] == ["waiting", "resting"]
    listener = await cup.listen(gone)
    assert (await listener.hear())["you"]["status"] == "waiting"
    await cup.start()
    assert ann.room == gone.room


async def test_one_who_leaves_keeps_their_points_and_is_not_seated_again(site):
    cup = await make_cup(site.url, "Ann", "Bo", "Cy", "Early", break_s=0)
    ann, bo, cy, early = cup.entrants
    assert (await cup.post("leave", early))["you"] is None
    await cup.post("start")
    await cup.sit_down(ann, bo, cy)
    await play_to(site, cy, hidden=43)
    assert (await cup.post("leave", cy))["you"]["status"] == "left"
    await resign(ann, bo)
    await cup.sit_down(ann)
    assert len(ann.state["standings"]) == 2
    assert await cup.points() == {"Cy": 2, "Ann": 0, "Bo": 0}


async def test_the_socket_carries_an_entrant_from_joining_to_the_end(site):
    cup = await make_cup(site.url, "Ann", rounds=1)
    (ann,) = cup.entrants
    own, stranger = await cup.listen(ann), await cup.listen(site.stranger())
    assert await own.hear() == await cup.view(ann)
    assert (await stranger.hear())["access"]["invite"] is None
    bo = await cup.join("Bo")
    await hears(stranger, lambda frame: frame["entrants"] == 2)
    await bo.api("/me", {"name": "Boris"})
    await hears(stranger, lambda frame: frame["table"][1]["name"] == "Boris")
    await cup.start()
    assert (await hears(own, lambda frame: frame["you"]["room"]))["you"]["room"] == ann.room
    await play_to(site, bo, hidden=43)
    site.clock.advance(1000)
    await hears(own, lambda frame: frame["you"]["projected"]["place"] == 2)
    await resign(ann, bo)
    assert await hears(stranger, lambda frame: frame["phase"] == "finished") == await cup.view(
        site.stranger()
    )
    assert await own.ask("ready") == "bad_message"


async def test_a_large_table_has_pages_and_is_at_most_a_tick_behind(site):
    cup = await make_cup(site.url, *(f"P{number}" for number in range(120)))
    last = cup.entrants[-1]
    view = await last.api(f"{cup.path}?page=3")
    assert (view["entrants"], view["pages"], len(view["table"])) == (120, 3, 20)
    assert view["you"]["name"] == view["table"][-1]["name"] == "P119"
    listener = await cup.listen(site.stranger())
    await cup.post("start")
    await hears(listener, lambda frame: frame["playing"] == 120)
    await cup.sit_down(last)
    await play_to(site, last, hidden=43)
    site.clock.advance(1000)
    await hears(listener, lambda frame: frame["projected"][0]["points"] == 119)
    assert "cards" not in await last.api(race_of(last))


async def test_a_tournament_that_does_not_exist(site):
    stranger = site.stranger()
    assert await stranger.refusal("/tournaments/none") == (404, "no_such_tournament")
    assert await stranger.refusal("/rooms/none-1x1") == (404, "no_such_room")
    cup = await make_cup(site.url)
    assert await stranger.refusal(f"/rooms/{cup.id}-1x1") == (404, "no_such_room")
    cup.path = "/tournaments/none"
    assert await (await cup.listen(stranger)).close_code() == 4004
