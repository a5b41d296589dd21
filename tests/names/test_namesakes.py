"""Players whose names look alike have one number each, on every screen and in every file."""

import pytest

from tests.support.clubs import make_club, play_daily
from tests.support.console import jobs_done
from tests.support.daily import HOUR, begin_daily
from tests.support.outcomes import (
    club_cup,
    csv_at,
    fields_of,
    finish,
    finish_cup,
    give_up,
    open_challenge,
    page_of,
    preview_at,
    race_id,
    rule,
)
from tests.support.tournaments import make_cup, play_to, race_of


def numbers(rows, *players):
    by_player = dict(fields_of(rows, "player", "namesake"))
    return [by_player[player.id] for player in players]


async def names_in(client, path):
    return fields_of(await csv_at(client, path), "name")


@pytest.mark.parametrize("alike", ["Ann", "ANN", "Ａｎｎ", "A\N{ZERO WIDTH SPACE}nn"])
async def test_names_that_look_alike_are_numbered_in_the_order_of_joining(site, alike):
    players = await site.lobby("Ann", "Bo", alike)
    state = await players[0].catch_up()
    for rows in (state["room"]["seats"], state["standings"]):
        assert numbers(rows, *players) == [1, None, 2]


async def test_a_rooms_numbers_are_the_same_in_its_record_files_and_preview(any_site):
    first, second, third = players = await any_site.race("Ann", "Ann", "Ann")
    await finish(any_site, third, first, second)
    await any_site.restart()
    by_place, race = ["Ann #3", "Ann #1", "Ann #2"], race_of(first)
    assert ", ".join(f"{n}. {name}" for n, name in enumerate(by_place, 1)) in await preview_at(
        any_site, race
    )
    for path in (race, f"/rooms/{first.room}"):
        assert numbers((await first.api(path))["standings"], *players) == [1, 2, 3]
    for path in (f"{race}/results.csv", f"/rooms/{first.room}/series.csv"):
        assert await names_in(first, path) == by_place


@pytest.mark.parametrize(("has_raced", "number"), [(True, 2), (False, None)])
async def test_one_who_left_a_room_keeps_a_number_only_if_they_raced(site, has_raced, number):
    leaver, stayer = await (site.race if has_raced else site.lobby)("Ann", "Ann")
    if has_raced:
        await finish(site, leaver, stayer)
    await leaver.send("leave")
    await leaver.close_code()
    assert numbers((await stayer.catch_up())["room"]["seats"], stayer) == [number]


async def test_a_rename_or_a_hidden_name_ends_the_numbering(site):
    host, second, third = await site.lobby("Ann", "Ann", "Ann")
    await host.ask("hide_name", player=second.id)
    assert numbers(host.state["room"]["seats"], host, second, third) == [1, None, 2]
    await third.api("/me", {"name": "Cy"})
    assert numbers((await host.catch_up())["room"]["seats"], host, third) == [None, None]


async def test_a_tournaments_numbers_are_the_same_wherever_it_is_shown(any_site):
    club = await make_club(any_site, "Ann", "Ann", "Ann")
    third, second, first = club.members
    cup = await club_cup(club, third, first, second, third)
    await finish_cup(any_site, cup, third, first, second)
    await any_site.restart()
    assert await names_in(first, f"{cup.path}/table.csv") == ["Ann #3", "Ann #1", "Ann #2"]
    view = await cup.view(third)
    assert (numbers(view["table"], *cup.entrants), view["you"]["namesake"]) == ([1, 2, 3], 3)
    for path in (race_of(first), f"/rooms/{first.room}"):
        assert numbers((await first.api(path))["standings"], *cup.entrants) == [1, 2, 3]
    assert numbers((await club.page())["winners"], third) == [3]
    assert "1. Ann #3" in await preview_at(any_site, f"/t/{cup.id}")


async def test_namesakes_in_different_heats_have_their_tournaments_numbers(site):
    cup = await make_cup(site.url, *["Ann"] * 9)
    await cup.start()
    assert len({entrant.room for entrant in cup.entrants}) == 2
    assert [entrant.standing()["namesake"] for entrant in cup.entrants] == list(range(1, 10))


async def test_a_ban_changes_nobody_elses_number(site):
    club = await make_club(site, "Bo", "Ann", "Ann")
    bo, banned, second = club.members
    cup = await club_cup(club, bo, banned, second)
    await rule(site, "ban", banned)
    assert numbers((await cup.view())["table"], second) == [2]
    assert numbers((await club.page())["season"]["table"], second) == [2]


async def test_a_clubs_numbers_are_the_same_wherever_it_is_shown(any_site):
    club = await make_club(any_site, "Ann", "Ann", "Ann")
    first, second, idle = club.members
    await play_daily(any_site, second, 4)
    await play_daily(any_site, first)
    for path in ("daily/1/leaderboard.csv", "season/1/table.csv"):
        assert (await names_in(first, f"{club.path}/{path}"))[:2] == ["Ann #2", "Ann #1"]
    page = await club.page()
    for rows in (page["daily"]["leaderboard"], page["season"]["table"]):
        assert numbers(rows, first, second) == [1, 2]
    assert numbers(page["unplaced"], idle) == [3]
    assert fields_of((await first.api(f"{club.path}/members"))["members"], "namesake") == [1, 2, 3]
    any_site.clock.wall_at_start += 20 * 24 * HOUR
    assert numbers((await club.page())["champions"], second) == [2]


@pytest.mark.parametrize(("days_later", "number"), [(1, None), (20, 2)])
async def test_one_who_left_a_club_keeps_a_number_only_from_an_earlier_month(
    site, days_later, number
):
    club = await make_club(site, "Bo", "Ann", "Ann")
    _, leaver, stayer = club.members
    site.clock.wall_at_start += days_later * 24 * HOUR
    await leaver.api(f"{club.path}/leave", {})
    assert numbers((await club.page())["season"]["table"], stayer) == [number]


async def test_the_dailys_board_numbers_the_results_that_count_as_they_ended(any_site):
    site = any_site
    late, early = await site.player("Ann"), await site.player("Ann")
    await begin_daily(late)
    await play_to(site, late, hidden=40)
    await play_daily(site, early)
    site.clock.advance(1000)
    await late.ask("resign")
    assert await names_in(late, "/daily/1/leaderboard.csv") == ["Ann #2", "Ann #1"]
    assert "1. Ann #2, 2. Ann #1" in await preview_at(site, "/daily")
    page = await late.api("/daily/1?by=score")
    assert (numbers(page["leaderboard"], early, late), page["you"]["namesake"]) == ([1, 2], 2)
    await rule(site, "strike", early, race_id(early))
    assert numbers((await late.api("/daily/1"))["leaderboard"], late) == [None]


async def test_a_ghost_has_the_number_that_its_player_has_in_its_race(site):
    first, second = await site.race("Ann", "Ann")
    await finish(site, second, first)
    await rule(site, "strike", first, race_id(first))
    await open_challenge(cy := await site.player("Cy"), race_of(first))
    assert numbers(cy.state["standings"], cy, second) == [None, 2]
    for name, number in (("Anna", None), ("Ann", 2)):
        await first.api("/me", {"name": name})
        assert numbers((await cy.catch_up())["standings"], second) == [number]


async def test_any_other_list_numbers_those_who_are_in_it(site):
    bo, first, second = await site.race("Bo", "Ann", "Ann")
    await finish(site, bo, first, second)
    race = race_of(bo)
    for player in (first, second):
        await open_challenge(player, race)
        await give_up(site, player)
    await jobs_done(site)
    for rows in ((await page_of(bo))["rivals"], (await bo.api(f"{race}/challenges"))["challenges"]):
        assert sorted(numbers(rows, first, second)) == [1, 2]
    assert numbers((await page_of(first))["rivals"], second) == [None]
