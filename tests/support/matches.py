"""For tests of quick matches."""

from spider_race.features.matchmaking.kind import QuickMatch
from spider_race.race.kind import Kinds
from spider_race.store.races import load_race


async def ask_for_match(player):
    await player.enter((await player.api("/match", {"suits": 1}))["room"])


async def deal_in_room(site, player):
    """By a look into the database, which no player has."""
    kinds = Kinds(match=QuickMatch)
    return (await load_race(site.database, kinds, player.state["room"]["race"])).deal


async def matched_race(site, winner, loser, *, to_the_end=True):
    for player in (winner, loser):
        await ask_for_match(player)
        await player.send("ready")
    await winner.phase("countdown")
    site.clock.advance(5000)
    for player in (winner, loser):
        await player.phase("running")
    if to_the_end:
        await winner.play(*(await deal_in_room(site, winner)).solution)
        await loser.ask("resign")
