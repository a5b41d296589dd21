from tests.support.cluster import through
from tests.support.console import jobs_done
from tests.support.outcomes import finish, open_challenge, rule, start_alone
from tests.support.tournaments import make_cup, race_of


async def test_a_name_that_was_changed_during_a_ban_is_in_a_running_tournament(any_site):
    cup = await make_cup(any_site.url, "Rude", "Bo", "Cy")
    rude, bo, _ = cup.entrants
    await cup.start()
    await rule(any_site, "ban", rude)
    await rule(any_site, "rename", rude, "Polite")
    await rule(any_site, "unban", rude)
    assert set(await cup.points()) == {"Polite", "Bo", "Cy"}
    await bo.catch_up()
    assert bo.standing(rude)["name"] == "Polite"


async def test_a_tournament_follows_a_rename_of_its_host_or_an_entrant(site):
    cup = await make_cup(site.url, "Ann")
    await cup.view()
    await cup.host.api("/me", {"name": "Hostess"})
    await cup.entrants[0].api("/me", {"name": "Anna"})
    assert ((await cup.view())["host"]["name"], list(await cup.points())) == ("Hostess", ["Anna"])


async def ghost_in_a_lobby(site):
    (ann,), bo = await site.race("Ann"), await site.player("Bo")
    await finish(site, ann)
    await open_challenge(bo, race_of(ann))
    return ann, bo


async def test_a_ghost_in_an_open_lobby_follows_its_players_rename(site):
    ann, bo = await ghost_in_a_lobby(site)
    await ann.api("/me", {"name": "Anna"})
    await bo.catch_up()
    assert bo.standing(ann)["name"] == "Anna"
    await start_alone(site, bo)
    assert bo.standing(ann)["name"] == "Anna"


async def test_a_ghost_follows_a_rename_on_another_node(two_doors):
    ann, bo = await ghost_in_a_lobby(two_doors[0])
    await through(two_doors[1], ann).api("/me", {"name": "Anna"})
    await bo.catch_up()
    assert bo.standing(ann)["name"] == "Anna"


async def test_a_ghost_in_an_open_lobby_loses_its_name_when_its_player_is_deleted(site):
    ann, bo = await ghost_in_a_lobby(site)
    await ann.api("/me/delete", {})
    await jobs_done(site)
    await bo.catch_up()
    assert (bo.standing(ann)["name"], bo.standing(ann)["name_state"]) == ("Anonymous", "deleted")
