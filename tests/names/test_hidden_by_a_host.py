"""A name that a host hides or removes is in nothing that follows from that room or tournament."""

import json

import pytest

from tests.support.clubs import make_club
from tests.support.console import jobs_done
from tests.support.outcomes import (
    club_cup,
    fields_of,
    finish,
    finish_cup,
    give_up,
    open_challenge,
    page_of,
    text_at,
)
from tests.support.tournaments import race_of

SHOWN_AS = {"hide_name": ("•••", "hidden"), "kick": ("Removed player", "removed")}

hidden_or_removed = pytest.mark.parametrize("command", SHOWN_AS)


async def ended_race(site):
    host, rude, cy = await site.race("Host", "Rude", "Cy")
    await finish(site, rude, host, cy)
    return host, rude, cy


async def hide(site, host, command, player, **more):
    assert await host.ask(command, player=player.id, **more) is None
    await jobs_done(site)


def name_of(player, rows):
    (row,) = (row for row in rows if row["player"] == player.id)
    return row["name"], row["name_state"]


async def paths_that_name(site, name, *races):
    paths = [f"/api/v1{race}{end}" for race in races for end in ("", "/results.csv")]
    paths += [f"{race}{end}" for race in races for end in ("", "/challenge")]
    return [path for path in paths if name in (await text_at(site.stranger(), path))[1]]


@hidden_or_removed
async def test_the_room_and_its_record_say_what_became_of_the_name(site, command):
    host, rude, _ = await ended_race(site)
    await hide(site, host, command, rude)
    for path in (race_of(host), f"/rooms/{host.room}"):
        assert name_of(rude, (await host.api(path))["standings"]) == SHOWN_AS[command]


@hidden_or_removed
async def test_a_new_challenge_does_not_show_it(site, command):
    host, rude, _ = await ended_race(site)
    await hide(site, host, command, rude)
    await open_challenge(di := await site.player("Di"), race_of(host))
    challenge = await give_up(site, di)
    assert "Rude" not in json.dumps(di.heard)
    assert await paths_that_name(site, "Rude", race_of(host), challenge) == []


@hidden_or_removed
async def test_a_challenge_that_is_open_already_stops_showing_it(site, command):
    host, rude, _ = await ended_race(site)
    await open_challenge(di := await site.player("Di"), race_of(host))
    await hide(site, host, command, rude)
    assert "Rude" not in json.dumps(await di.catch_up())
    assert name_of(rude, di.state["standings"]) == SHOWN_AS[command]


@hidden_or_removed
async def test_the_record_of_an_earlier_challenge_stops_showing_it(any_site, command):
    host, rude, _ = await ended_race(any_site)
    await open_challenge(di := await any_site.player("Di"), race_of(host))
    challenge = await give_up(any_site, di)
    assert await paths_that_name(any_site, "Rude", challenge)
    await hide(any_site, host, command, rude)
    assert await paths_that_name(any_site, "Rude", challenge) == []
    await any_site.restart()
    assert name_of(rude, (await di.api(f"/rooms/{di.room}"))["standings"]) == SHOWN_AS[command]


@hidden_or_removed
async def test_the_player_is_no_rival_of_anybody_who_was_there(any_site, command):
    host, rude, cy = await ended_race(any_site)
    assert len((await page_of(host))["rivals"]) == 2
    await hide(any_site, host, command, rude)
    assert fields_of((await page_of(host))["rivals"], "name") == ["Cy"]
    assert fields_of((await page_of(cy))["rivals"], "name") == ["Host"]


async def test_a_name_that_is_shown_again_is_back_everywhere(site):
    host, rude, _ = await ended_race(site)
    await hide(site, host, "hide_name", rude)
    await open_challenge(di := await site.player("Di"), race_of(host))
    await hide(site, host, "hide_name", rude, hidden=False)
    for rows in ((await di.catch_up())["standings"], (await page_of(host))["rivals"]):
        assert name_of(rude, rows) == ("Rude", "shown")


async def test_a_name_hidden_in_a_tournament_is_hidden_in_all_that_follows_from_it(any_site):
    site = any_site
    club = await make_club(site, "Host", "Rude", "Bo")
    host, rude, bo = club.members
    cup = await club_cup(club, host, rude, bo)
    await finish_cup(site, cup, rude, bo)
    await open_challenge(di := await site.player("Di"), race_of(bo))
    await cup.post("hide-name", player=rude.id)
    await jobs_done(site)
    assert await paths_that_name(site, "Rude", race_of(bo), await give_up(site, di)) == []
    assert (await page_of(bo))["rivals"] == []
    for rows in ((await cup.view())["table"], (await club.page())["winners"]):
        assert name_of(rude, rows) == ("•••", "hidden")
    assert (await page_of(rude))["name"] == "Rude"


async def test_one_who_has_left_keeps_their_points_and_can_still_be_hidden(any_site):
    host, rude, _ = await ended_race(any_site)
    await rude.send("leave")
    await rude.close_code()
    await any_site.restart()
    leavers = (await host.enter(host.room))["room"]["leavers"]
    assert fields_of(leavers, "name", "points") == [("Rude", 2)]
    assert await host.ask("kick", player=rude.id) == "no_such_seat"
    await hide(any_site, host, "hide_name", rude, hidden=True)
    assert name_of(rude, (await host.api(race_of(host)))["standings"]) == SHOWN_AS["hide_name"]
    assert "Rude" not in json.dumps(await host.catch_up())
