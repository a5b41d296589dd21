import csv
import io

import aiohttp
import pytest

from tests.support.client import spectator_of
from tests.support.daily import begin_daily
from tests.support.decks import QUICK_RUN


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
    assert {row[1] for row in results[1:]} == {"Host", "Crasher"}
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
    assert await guest.refusal("/join", {"room": host.room}) == (404, "no_such_invite")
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
