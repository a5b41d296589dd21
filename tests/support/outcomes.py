"""Short ways to a result, and to the files and previews that show it."""

import csv
import html
import re

import aiohttp

from tests.support.console import jobs_done, operator_of
from tests.support.tournaments import Cup, play_to, race_of


async def rule(site, kind, player=None, detail=""):
    """Gives an operator's command, and waits for all that follows from it."""
    await (await operator_of(site)).command(kind, player, detail)
    await jobs_done(site)


def race_id(player):
    return player.state["room"]["race"]


async def finish(site, *players):
    """Ends their race. Each gets further than the next, and the last makes no move."""
    for ahead_of, player in enumerate(reversed(players)):
        if ahead_of:
            await play_to(site, player, hidden=44 - 3 * ahead_of)
    for player in players:
        assert await player.ask("resign") is None


async def finish_cup(site, cup, *entrants):
    """Plays a tournament of one round, with the entrants placed in this order."""
    await cup.start()
    await finish(site, *entrants)
    await cup.reaches("finished")


async def club_cup(club, host, *entrants, **options):
    rules = {"name": "Fridays", "rounds": 1, "countdown_s": 0} | options
    cup = Cup(host, await host.api(f"{club.path}/tournaments", rules))
    for entrant in entrants:
        await cup.post("join", entrant, invite=cup.invite)
        cup.entrants.append(entrant)
    return cup


async def open_challenge(player, race, **body):
    """Enters the lobby of a race against the ghosts of the race at that path."""
    await player.enter((await player.api(f"{race}/ghost", body))["room"])


async def start_alone(site, player):
    """From a lobby for one, through its countdown."""
    await player.send("ready")
    await player.phase("countdown")
    site.clock.advance(1000 * player.state["room"]["options"]["countdown_s"])
    await player.phase("running")


async def give_up(site, player):
    """Starts the race of a lobby for one, and resigns. Gives the path of its record."""
    await start_alone(site, player)
    assert await player.ask("resign") is None
    return race_of(player)


async def page_of(player):
    """As a stranger sees it."""
    stranger = player.twin()
    stranger.token = None
    return await stranger.api(f"/players/{player.id}")


async def text_at(client, path):
    """Gives the status and the text."""
    async with aiohttp.request("GET", client.url + path, headers=client.headers) as response:
        return response.status, await response.text("utf-8-sig")


async def csv_at(client, path):
    status, text = await text_at(client, f"/api/v1{path}")
    assert status == 200, text
    return list(csv.DictReader(text.splitlines()))


async def preview_at(site, path):
    """The description that a messenger shows for the link."""
    _, page = await text_at(site.stranger(), path)
    return html.unescape(re.search(r'property="og:description" content="([^"]*)"', page)[1])


def fields_of(rows, *fields):
    """That field of each row, or a tuple if there are several."""
    if len(fields) == 1:
        return [row[fields[0]] for row in rows]
    return [tuple(row[field] for field in fields) for row in rows]
