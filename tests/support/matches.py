"""For tests of quick matches."""

from spider_race.features.ratings.rating import FEWEST_CARDS_TURNED
from spider_race.store.races import deal_in
from tests.support.tournaments import line_until


async def ask_for_match(player):
    await player.enter((await player.api("/match", {"suits": 1}))["room"])


async def deal_in_room(site, player):
    """By a look into the database, which no player has."""
    sql = "SELECT * FROM races WHERE id = $1"
    (row,) = await site.database.fetch(sql, player.state["room"]["race"])
    return deal_in(row, row["suits"])


async def matched_race(site, winner, loser, *, to_the_end=True):
    for player in (winner, loser):
        await ask_for_match(player)
        await player.send("ready")
    await winner.phase("countdown")
    site.clock.advance(5000)
    for player in (winner, loser):
        await player.phase("running")
    if to_the_end:
        deal = await deal_in_room(site, winner)
        await loser.play(*line_until(deal, hidden=44 - FEWEST_CARDS_TURNED))
        await winner.play(*deal.solution)
        await loser.ask("resign")
