"""The operator's refused words cover all that users write for strangers, old or new."""

import pytest

from tests.support.clubs import make_club, play_daily
from tests.support.console import jobs_done, operator_of
from tests.support.outcomes import club_cup, fields_of, finish_cup, page_of, text_at
from tests.support.tournaments import make_cup, race_of

TITLE = "A r.u.d.e one"


async def refuse(site, *words):
    operator = await operator_of(site)
    await operator.api("/admin/settings", {"refused_names": words})
    await jobs_done(site)
    return operator


async def paths_that_show(text, viewer, api, pages):
    shown = []
    for path in (*(f"/api/v1{path}" for path in api), *pages):
        status, answer = await text_at(viewer, path)
        assert status == 200, path
        shown += [path] if text in answer else []
    return shown


@pytest.mark.parametrize(
    ("path", "field"),
    [
        ("/rooms", "title"),
        ("/tournaments", "name"),
        ("/clubs", "name"),
        ("{cup}/options", "name"),
        ("{club}/change", "name"),
        ("{club}/tournaments", "name"),
    ],
)
async def test_a_new_title_with_a_refused_word_is_refused(site, path, field):
    club = await make_club(site, "Ann")
    (ann,) = club.members
    cup = await club_cup(club, ann)
    await refuse(site, "rude")
    status, answer = await ann.request(path.format(cup=cup.path, club=club.path), {field: TITLE})
    assert status == 400
    assert answer["error"]["reason"] == "refused_title"


async def test_a_lobby_cannot_be_given_such_a_title(site):
    (ann,) = await site.lobby("Ann")
    await refuse(site, "rude")
    assert await ann.ask("options", options={"title": TITLE}) == "refused_title"


async def test_a_rooms_older_title_is_withheld(site):
    (ann,) = await site.lobby("Ann", title=TITLE, listed=True)
    await refuse(site, "rude")
    api, pages = [f"/rooms/{ann.room}", "/rooms", "/me/games"], [f"/r/{ann.room}"]
    assert await paths_that_show(TITLE, ann, api, pages) == []
    assert (await ann.api(api[0]))["room"]["options"]["title"] == "•••"


async def test_a_tournaments_older_name_is_withheld(site):
    cup = await make_cup(site.url, "Ann", "Bo", name=TITLE, listed=True, rounds=1)
    ann, bo = cup.entrants
    await refuse(site, "rude")
    api, pages = [cup.path, "/tournaments", "/me/games"], [f"/t/{cup.id}", f"/tj/{cup.invite}"]
    assert await paths_that_show(TITLE, ann, api, pages) == []
    assert (await cup.view(ann))["name"] == "•••"
    await finish_cup(site, cup, ann, bo)
    api = [f"/players/{bo.id}/tournaments", f"/rooms/{bo.room}", race_of(bo)]
    assert await paths_that_show(TITLE, ann, api, [f"/r/{bo.room}"]) == []


async def test_a_clubs_older_name_is_withheld(site):
    club = await make_club(site, "Ann", "Bo", name=TITLE)
    await refuse(site, "rude")
    assert (await site.stranger().api("/club-invite", {"invite": club.invite}))["name"] == "•••"
    api = [f"{club.path}/page", f"{club.path}/members", "/me/clubs"]
    assert await paths_that_show(TITLE, club.members[1], api, []) == []


async def test_an_older_name_is_withheld_from_everybody_else(any_site):
    site = any_site
    club = await make_club(site, "Rude", "Bo")
    rude, bo = club.members
    cup = await club_cup(club, rude, rude, bo)
    await finish_cup(site, cup, rude, bo)
    await play_daily(site, rude)
    race, room = race_of(bo), f"/rooms/{bo.room}"
    api = [race, f"{race}/results.csv", room, cup.path, f"{cup.path}/table.csv"]
    api += ["/daily/1", "/daily/1/leaderboard.csv", f"/players/{rude.id}", f"/players/{bo.id}"]
    api += [f"{club.path}/{end}" for end in ("page", "members", "season/1/table.csv")]
    pages = [race, f"/t/{cup.id}", "/daily"]
    before = await paths_that_show("Rude", bo, api, pages)
    assert len(before) == len(api) + len(pages)
    await refuse(site, "rude")
    assert await paths_that_show("Rude", bo, api, pages) == []
    assert fields_of([await page_of(rude)], "name", "name_state") == [("•••", "withheld")]
    await refuse(site)
    assert await paths_that_show("Rude", bo, api, pages) == before


async def test_an_open_lobby_and_its_listing_withhold_an_older_name(site):
    _, bo = await site.lobby("Rude", "Bo", listed=True)
    await refuse(site, "rude")
    assert fields_of((await bo.catch_up())["room"]["seats"], "name") == ["•••", "Bo"]
    assert fields_of((await bo.api("/rooms"))["rooms"], "names") == [["•••", "Bo"]]


async def test_its_owner_and_the_operator_still_see_a_withheld_name(site):
    rude = await site.player("Rude")
    operator = await refuse(site, "rude")
    own = (await rude.api("/me"))["player"], await rude.api("/me/data")
    assert fields_of(own, "name", "name_state") == [("Rude", "withheld")] * 2
    assert fields_of((await operator.api("/admin/players?q=rude"))["players"], "name") == ["Rude"]


async def test_a_player_who_signs_in_again_is_told_that_their_name_is_withheld(site):
    rudy = await site.player("Rudely")
    await refuse(site, "rude")
    for made, path in (("/me/recovery", "/recover"), ("/me/transfer", "/transfer")):
        answer = await rudy.api(path, await rudy.api(made, {}))
        assert (answer["name"], answer["name_state"]) == ("Rudely", "withheld")
