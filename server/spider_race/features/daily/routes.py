"""The daily challenge."""

from math import ceil

from aiohttp import web

from spider_race.engine.deck import SUIT_MODES
from spider_race.features.daily.days import checked_day, streaks
from spider_race.features.daily.leaderboard import Leaderboard
from spider_race.protocol.bodies import Day, LeaderboardQuery
from spider_race.protocol.standings import Json
from spider_race.rooms.generation import Generation
from spider_race.store.players import Player
from spider_race.web.api import Routes
from spider_race.web.csv_files import RESULT_HEADINGS, csv_file, result_row
from spider_race.web.limits import Allowance

PAGE_SIZE = 50
MOST_CSV_ROWS = 10_000

routes = Routes()


@routes.get("/daily", public=False)
async def show_today(generation: Generation, player: Player | None) -> Json:
    today, next_in_ms = generation.daily.today, generation.daily.next_in_ms
    attempts = await generation.daily.attempts_of(player) if player else []
    begun = [attempt for attempt in attempts if attempt.phase != "lobby"]
    streak = streaks((attempt.day for attempt in begun), today)
    return {
        "date": today,
        "next_in_ms": next_in_ms,
        "streak": streak.current,
        "best_streak": streak.best,
        "attempts": [
            {"date": each.day, "suits": each.suits, "room": each.room, "phase": each.phase}
            for each in begun
        ],
        "deals": [
            {"suits": suits, **await _summary(generation.daily.leaderboard(today, suits), player)}
            for suits in SUIT_MODES
        ],
    }


@routes.get("/daily/{suits}")
async def show_leaderboard(
    generation: Generation, player: Player | None, suits: int, query: LeaderboardQuery
) -> Json:
    """A page of a day's `leaderboard`, and the caller's own row as `you`."""
    day = checked_day(query.date, generation.daily.today)
    board = generation.daily.leaderboard(day, suits, query.by)
    return {
        "date": day,
        "sealed": await generation.daily.is_sealed(day, suits),
        "leaderboard": await board.rows((query.page - 1) * PAGE_SIZE, PAGE_SIZE),
        **await _summary(board, player),
    }


@routes.get("/daily/{suits}/leaderboard.csv")
async def download_leaderboard(
    generation: Generation, suits: int, query: LeaderboardQuery
) -> web.Response:
    """The top of a day's leaderboard."""
    day = checked_day(query.date, generation.daily.today)
    standings = await generation.daily.leaderboard(day, suits, query.by).rows(0, MOST_CSV_ROWS)
    return csv_file(query, f"daily-{day}-{suits}", RESULT_HEADINGS, map(result_row, standings))


@routes.post("/daily/{suits}/attempt", spends=Allowance.NEW_ROOMS)
async def attempt_daily(generation: Generation, player: Player, suits: int) -> Json:
    """The `room` of the caller's one attempt at today's deal, and its `date`."""
    day = generation.daily.today
    return {"room": await generation.errands.attempt_daily(player, day, suits), "date": day}


@routes.post("/daily/{suits}/practice", spends=Allowance.NEW_ROOMS)
async def practise_daily(generation: Generation, player: Player, suits: int, body: Day) -> Json:
    """A practice `room` on the deal of a day that is no longer sealed."""
    deal = await generation.daily.open_deal(checked_day(body.date, generation.daily.today), suits)
    return {"room": generation.solo.practice_room_on(deal, player)}


async def _summary(board: Leaderboard, player: Player | None) -> Json:
    own = await board.row_of(player.id) if player else None
    size = await board.size()
    if own and own.place:
        # The share of the others that are not ahead.
        own.percentile = 100 * (size - own.place) // (size - 1) if size > 1 else None
    return {"entrants": size, "pages": ceil(size / PAGE_SIZE), "you": own}
