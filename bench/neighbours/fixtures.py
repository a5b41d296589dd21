"""The past that the neighbours ask about."""

from typing import NamedTuple

from bench.past import Past, played
from spider_race.cli.database import opened
from spider_race.engine.game import Action, Game
from spider_race.features.daily.days import day_at
from spider_race.features.daily.kind import DailyAttempt, attempt_options
from spider_race.features.daily.queries import add_daily
from spider_race.features.hosting.kind import Hosted
from spider_race.race.deal import Deal
from spider_race.race.options import Options
from spider_race.runtime.clock import DAY_MS, Clock
from spider_race.solver.solve import solve, widths

LONGEST = 20_000
SHORT = 200
HISTORY = 10_000
_FASTEST_MS = 10  # between actions, at the rate limit


class Fixtures(NamedTuple):
    lone_race: str
    race_of_32: str
    long_race: str
    long_room: str
    occasional: str  # a player with a few races
    regular_token: str  # of a player with very many
    crowded_day: str


def _dawdling(count: int) -> list[Action]:
    there_and_back: list[Action] = ["deal", "undo"]
    return there_and_back * (count // 2)


async def fill(db: str) -> Fixtures:
    wall = Clock().wall()
    today, yesterday = day_at(wall), day_at(wall - DAY_MS)
    async with opened(db) as database:
        past = Past(database)
        regular, token = past.new_player()
        crowd = [past.new_player()[0] for _ in range(HISTORY)]
        solution = past.deal.solution or ()
        longest = played(past.deal, [*_dawdling(LONGEST - len(solution)), *solution], _FASTEST_MS)
        lone = await past.add_race(Hosted(), Options(), crowd[0])
        full = await past.add_race(Hosted(), Options(seats=32), *crowd[:32])
        long = await past.add_race(Hosted(), Options(seats=32), *crowd[:32], game=longest)
        past.write(add_daily(yesterday, past.deal), add_daily(today, past.deal))
        for player in crowd:
            await past.add_race(Hosted(), Options(), regular)
            await past.add_race(DailyAttempt(day=yesterday), attempt_options(1), player)
        attempt = DailyAttempt(day=today)
        await past.add_race(
            attempt, attempt_options(1), crowd[0], time_ms=longest.last_action_ms, game=longest
        )
        # Today's leader at two suits is the short one to compare with.
        past.deal = Deal.of_seed("neighbours", 2)
        past.deal = past.deal.tried(tuple(solve(Game(past.deal.cards).board, widths(2)) or ()))
        past.write(add_daily(today, past.deal))
        short = played(past.deal, _dawdling(SHORT), 1000)
        await past.add_race(
            attempt, attempt_options(2), crowd[0], time_ms=short.last_action_ms, game=short
        )
        await past.commit()
    return Fixtures(
        lone.race.id, full.race.id, long.race.id, long.id, crowd[0].id, token, yesterday
    )
