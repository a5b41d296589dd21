"""For tests of the daily. Their clock starts at noon of TODAY."""

from spider_race.features.daily.queries import load_daily

TODAY, TOMORROW = "2030-06-15", "2030-06-16"
MINUTE = 60_000
HOUR = 60 * MINUTE


async def begin_daily(player, suits=1):
    await player.enter((await player.api(f"/daily/{suits}/attempt", {}))["room"])
    await player.send("ready")
    await player.phase("running")


async def solution_of_daily(site):
    """By a look into the database, which no player has."""
    return (await load_daily(site.database, TODAY, 1)).solution


async def give_a_history(site, *players):
    """A result on each of the three days before the clock's."""
    for days_ago in (3, 2, 1):
        site.clock.wall_at_start -= days_ago * 24 * HOUR
        for player in players:
            await player.enter((await player.api("/rooms", {"seats": 1, "countdown_s": 0}))["id"])
            await player.send("ready")
            await player.phase("running")
            await player.ask("resign")
        site.clock.wall_at_start += days_ago * 24 * HOUR
