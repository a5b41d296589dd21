import csv
import io
import json

import aiohttp
import pytest

from spider_race.store import paging
from tests.support.client import spectator_of
from tests.support.console import operator_of
from tests.support.daily import begin_daily
from tests.support.decks import QUICK_RUN
from tests.support.outcomes import preview_at


async def fetch(url, headers=None):
    async with aiohttp.request("GET", url, headers=headers) as response:
        assert response.status == 200
        return await response.read()


async def table_at(site, path, separator=","):
    content = await fetch(f"{site.url}/api/v1{path}")
    assert content.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=separator))


async def finished_race(site, *names):
    players = await site.race(*names, cards=QUICK_RUN.cards)
    await players[-1].play(QUICK_RUN.line[0])
    for player in players:
        await player.ask("resign")
    return players[-1]


async def test_results_series_and_leaderboards_download_as_csv(any_site):
    winner = await finished_race(any_site, 'Bo "B", Jr', "Анна")
    results = await table_at(any_site, f"/races/{winner.state['room']['race']}/results.csv")
    assert [row[:2] for row in results] == [["place", "name"], ["1", "Анна"], ["2", 'Bo "B", Jr']]
    series = await table_at(any_site, f"/rooms/{winner.room}/series.csv?separator=semicolon", ";")
    assert series[:2] == [["name", "points", "place_in_race_1"], ["Анна", "1", "1"]]
    await begin_daily(winner)
    await winner.ask("resign")
    assert (await table_at(any_site, "/daily/1/leaderboard.csv"))[1][:3] == [
        "1",
        "Анна",
        "resigned",
    ]


async def test_one_who_was_removed_stays_in_their_race_and_is_left_out_of_the_series(any_site):
    host, crasher = await any_site.race("Host", "Crasher")
    await host.ask("kick", player=crasher.id)
    await host.ask("resign")
    results = await table_at(any_site, f"/races/{host.state['room']['race']}/results.csv", ",")
    series = await table_at(any_site, f"/rooms/{host.room}/series.csv", ",")
    assert {row[1] for row in results[1:]} == {"Host", "Removed player"}
    assert [row[0] for row in series[1:]] == ["Host"]


@pytest.mark.parametrize("separator", [",", ";"])
async def test_no_name_becomes_a_formula_at_whichever_separator_the_file_is_split(site, separator):
    names = "=1+1", "+1", "-1", "@a", "＝1", "a;=1+1;", 'a",=1'
    last = await finished_race(site, *names)
    path = f"/races/{last.state['room']['race']}/results.csv"
    cells = [cell for row in await table_at(site, path, separator) for cell in row]
    assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@", "＝"))]
    assert {row[1].replace("'", "") for row in (await table_at(site, path))[1:]} == set(names)


async def test_a_links_preview_names_the_players_as_text_and_takes_no_seat(site):
    (host,) = await site.lobby('<b>"x', suits=2)
    link = f"{site.url}/j/{host.state['you']['invite']}"
    guest = await site.player()  # only a player could be given a seat or an attempt
    page = (await fetch(link, guest.headers)).decode()
    assert 'og:description" content="2 suits. In the room: &lt;b&gt;&quot;x."' in page
    assert "Сыграем" in (await fetch(f"{link}?lang=ru")).decode()
    assert "daily deal" in (await fetch(f"{site.url}/daily", guest.headers)).decode()
    assert len((await host.catch_up())["standings"]) == 1
    assert await site.database.fetch("SELECT * FROM attempts") == []


async def test_a_races_preview_has_its_places(site):
    winner = await finished_race(site, "Bo", "Ann")
    assert b"1. Ann, 2. Bo" in await fetch(f"{site.url}/races/{winner.state['room']['race']}")


async def test_a_room_is_listed_only_if_its_host_says_so_and_then_hides_the_cards(site):
    (host,) = await site.lobby("Host")
    guest = await site.player()
    assert await guest.api("/rooms") == {"rooms": []}
    assert await guest.refusal("/join", {"room": host.room}) == (404, "not_listed")
    await host.ask("options", options={"listed": True})
    assert host.state["room"]["options"]["watch"] == "standings"
    assert [room["names"] for room in (await guest.api("/rooms"))["rooms"]] == [["Host"]]
    assert await guest.api("/join", {"room": host.room}) == {"room": host.room}


async def test_players_are_told_how_many_watch(site):
    (ann,) = await site.race("Ann")
    fans = [await spectator_of(ann) for _ in range(2)]
    site.send_progress()
    assert (await ann.until("progress"))["watching"] == 2
    await fans[0].socket.close()
    await ann.catch_up()
    site.send_progress()
    assert (await ann.until("progress"))["watching"] == 1


async def test_a_removed_player_keeps_their_place_unnamed_and_gives_no_series_point(any_site):
    host, ann, rude = await any_site.race("Host", "Ann", "Rude", cards=QUICK_RUN.cards)
    await ann.play(*QUICK_RUN.line)
    await rude.play(QUICK_RUN.line[0])
    for player in (host, ann, rude):
        await player.ask("resign")
    assert [seat["points"] for seat in (await host.catch_up())["room"]["seats"]] == [0, 2, 1]
    await host.ask("kick", player=rude.id)
    race = f"/races/{host.state['room']['race']}"
    for _ in range(2):
        assert [seat["points"] for seat in host.state["room"]["seats"]] == [0, 1]
        await any_site.restart()
        await host.enter(host.room)
    assert (await table_at(any_site, f"/rooms/{host.room}/series.csv"))[1] == ["Ann", "1", "1"]
    record = await host.api(race)
    assert (record["removed"], record["standings"][2]["place"]) == ([rude.id], 2)
    assert b"Rude" not in await fetch(any_site.url + race) + await fetch(
        f"{any_site.url}/api/v1{race}"
    )
    await host.enter((await host.api(f"{race}/ghost", {}))["room"])
    assert [standing["name"] for standing in host.state["standings"]] == ["Host", "Host", "Ann"]


async def test_one_removed_in_mid_race_is_unnamed_in_its_record_at_once(site):
    host, rude, _ = await site.race("Host", "Rude", "Ann")
    await host.ask("resign")
    await host.ask("kick", player=rude.id)
    record = await host.api(f"/races/{host.state['room']['race']}")
    assert [standing["name"] for standing in record["standings"][:2]] == ["Host", "Removed player"]


async def test_a_hidden_name_is_nowhere_in_its_room_and_its_owner_plays_on(any_site):
    host, rude = await any_site.race("Host", "Rude", cards=QUICK_RUN.cards, listed=True)
    assert await rude.ask("hide_name", player=host.id) == "host_only"
    await host.ask("hide_name", player=rude.id)
    await rude.api("/me", {"name": "Ruder"})
    await any_site.restart()
    for player in (host, rude):
        await player.enter(host.room)
    race, room = f"/races/{host.state['room']['race']}", f"/rooms/{host.room}"
    paths = ["/rooms", room, f"{room}/series.csv", race, f"{race}/results.csv"]

    async def is_named():
        links = [*(f"/api/v1{path}" for path in paths), race, f"/r/{host.room}"]
        return [b"Rude" in await fetch(any_site.url + link) for link in links]

    assert not any(await is_named())
    await rude.play(*QUICK_RUN.line)
    for player in (host, rude):
        await player.ask("resign")
    assert not any(await is_named())
    assert [seat["points"] for seat in (await host.catch_up())["room"]["seats"]] == [0, 1]
    await host.ask("hide_name", player=rude.id, hidden=False)
    assert all(await is_named())


async def test_a_host_who_is_playing_removes_a_rival_only_once_their_own_play_is_over(any_site):
    host, rival = await any_site.race("Host", "Rival", cards=QUICK_RUN.cards)
    assert await host.ask("kick", player=rival.id) is None
    assert host.standing(rival)["name"] == "•••"
    await any_site.restart()
    for player in (host, rival):
        await player.enter(host.room)
    await rival.play(*QUICK_RUN.line)
    await host.ask("resign")
    assert await rival.close_code() == 4003
    assert host.state["room"]["phase"] == "finished"


async def test_twins_stay_apart_in_every_file(any_site, monkeypatch):
    monkeypatch.setattr(paging, "PAGE_ROWS", 2)
    players = await any_site.race("Ann", "Bo", "ａｎｎ\u200b")
    for player in players:
        await player.ask("resign")
    room, race = player.room, player.state["room"]["race"]
    for player in players:
        await begin_daily(player)
        await player.ask("resign")
    wanted = ["Ann #1", "Bo", "ａｎｎ\u200b #2"]
    assert [row[1] for row in await table_at(any_site, f"/races/{race}/results.csv")][1:] == wanted
    assert [row[0] for row in await table_at(any_site, f"/rooms/{room}/series.csv")][1:] == wanted
    _, *rows = await table_at(any_site, "/daily/1/leaderboard.csv")
    assert sorted((row[0], row[1][-2:]) for row in rows) == [("1", "#1"), ("1", "#2"), ("1", "Bo")]


async def test_previews_and_the_installed_app_have_the_sites_own_name_and_language(site):
    async def picture():
        return await fetch(f"{site.url}/daily?lang=ru&picture=1")

    usual = await picture()
    await (await operator_of(site)).api("/admin/settings", {"name": "Наш клуб", "language": "ru"})
    assert json.loads(await fetch(f"{site.url}/app.webmanifest"))["name"] == "Наш клуб"
    assert await picture() != usual
    assert await preview_at(site, "/") == "Пасьянс «Паук» наперегонки. Без регистрации."
    assert "daily deal" not in (await fetch(f"{site.url}/daily")).decode()
    assert "daily deal" in (await fetch(f"{site.url}/daily?lang=en")).decode()
