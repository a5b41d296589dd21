"""What became of a name is told beside it, and never by the name itself."""

import pytest

from tests.support.clubs import make_club, play_daily
from tests.support.console import jobs_done, operator_of
from tests.support.outcomes import club_cup, fields_of, finish, finish_cup, page_of, preview_at
from tests.support.tournaments import race_of


async def names_in_record(viewer):
    standings = (await viewer.api(race_of(viewer)))["standings"]
    return fields_of(standings, "name", "name_state", "namesake")


@pytest.mark.parametrize("name", ["Anonymous", "Removed player", "•••"])
async def test_a_player_named_like_a_state_is_shown_and_can_be_reported(site, name):
    joker, bo = await site.race(name, "Bo")
    await finish(site, joker, bo)
    await bo.api("/reports", {"player": joker.id})
    assert (await names_in_record(bo))[0] == (name, "shown", None)
    assert (await page_of(joker))["name_state"] == "shown"


async def test_deleted_players_are_nobodys_namesakes(any_site):
    joker, *gone = players = await any_site.race("Anonymous", "Ann", "Bo")
    await finish(any_site, *players)
    for player in gone:
        await player.api("/me/delete", {})
    await jobs_done(any_site)
    states = "shown", "deleted", "deleted"
    assert await names_in_record(joker) == [("Anonymous", state, None) for state in states]


async def test_removed_comes_before_hidden_and_that_before_deleted_and_withheld(site):
    host, *rude = players = await site.race("Host", "Rude A", "Rude B", "Rude C", "Rude D")
    await finish(site, *players)
    await (await operator_of(site)).api("/admin/settings", {"refused_names": ["rude"]})
    for player in rude[:2]:
        await host.ask("hide_name", player=player.id)
    await host.ask("kick", player=rude[0].id)
    for player in rude[:3]:
        await player.api("/me/delete", {})
    await jobs_done(site)
    assert await names_in_record(host) == [
        ("Host", "shown", None),
        ("Removed player", "removed", None),
        ("•••", "hidden", None),
        ("Anonymous", "deleted", None),
        ("•••", "withheld", None),
    ]


def objects_named(name, value):
    if isinstance(value, dict):
        yield from [value] if value.get("name") == name else []
        value = list(value.values())
    for each in value if isinstance(value, list) else ():
        yield from objects_named(name, each)


async def test_every_object_with_a_players_name_has_its_state_and_number(site):
    club = await make_club(site, "Ann", "Bo")
    ann, bo = club.members
    cup = await club_cup(club, ann, ann, bo)
    await finish_cup(site, cup, ann, bo)
    paths = [
        cup.path,
        race_of(ann),
        f"/rooms/{ann.room}",
        f"/players/{ann.id}",
        f"/players/{bo.id}",
    ]
    paths += [
        "/daily/1",
        *(f"{club.path}/{end}" for end in ("page", "members", "daily/1", "season/1")),
    ]
    await play_daily(site, ann)
    await ann.api(f"{club.path}/rooms", {})
    for path in paths:
        found = list(objects_named("Ann", await bo.api(path)))
        states = {(each.get("name_state"), each.get("namesake", "missing")) for each in found}
        assert states == {("shown", None)}, path
    (room,) = (await club.page())["happenings"]["rooms"]
    assert room["host"]["name"] == "Ann"


async def test_a_name_written_from_the_right_is_isolated_in_every_preview(site):
    name = "שרה"
    club = await make_club(site, name, "Bo")
    sara, bo = club.members
    cup = await club_cup(club, bo, sara, bo)
    await finish_cup(site, cup, sara, bo)
    paths = f"/t/{cup.id}", f"/r/{bo.room}", race_of(bo), f"{race_of(bo)}/challenge", "/daily"
    await play_daily(site, sara)
    for path in paths:
        isolated = f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"
        assert isolated in await preview_at(site, path), path


async def test_an_empty_rooms_preview_has_no_sentence_about_names(site):
    (ann,) = await site.lobby("Ann")
    await ann.send("leave")
    await ann.close_code()
    assert await preview_at(site, f"/r/{ann.room}") == "1 suit."
