"""HTTP routes about the daily challenge."""

from math import ceil

from aiohttp import web

from spider_race.engine.deck import SUIT_MODES
from spider_race.live.daily import Daily
from spider_race.live.node import Node
from spider_race.protocol.bodies import Day, LeaderboardQuery
from spider_race.race.days import checked_day, streaks
from spider_race.race.standings import Json
from spider_race.store.leaderboards import Leaderboard
from spider_race.store.players import Player
from spider_race.web.answers import API, answer, body_of, query_of, suits_in
from spider_race.web.csv_files import RESULT_HEADINGS, csv_file, result_row
from spider_race.web.identity import caller, known_caller

PAGE_SIZE = 50
MOST_CSV_ROWS = 10_000


def daily_routes(node: Node) -> web.RouteTableDef:
    routes = web.RouteTableDef()

    @routes.get(f"{API}/daily")
    async def show_today(request: web.Request) -> web.Response:
        run = node.run
        return answer(await _overview(run.daily, await caller(request, run.players)))

    @routes.get(f"{API}/daily/{{suits}}")
    async def show_leaderboard(request: web.Request) -> web.Response:
        run, suits, query = node.run, suits_in(request), query_of(request, LeaderboardQuery)
        day = checked_day(query.date, run.daily.today)
        board = run.daily.leaderboard(day, suits, query.by)
        return answer(
            {
                "date": day,
                "sealed": await run.daily.is_sealed(day, suits),
                "leaderboard": await board.rows((query.page - 1) * PAGE_SIZE, PAGE_SIZE),
                **await _summary(board, await caller(request, run.players)),
            }
        )

    @routes.get(f"{API}/daily/{{suits}}/leaderboard.csv")
    async def download_leaderboard(request: web.Request) -> web.Response:
        daily, suits, query = (
            node.run.daily,
            suits_in(request),
            query_of(request, LeaderboardQuery),
        )
        day = checked_day(query.date, daily.today)
        standings = await daily.leaderboard(day, suits, query.by).rows(0, MOST_CSV_ROWS)
        return csv_file(
            request, f"daily-{day}-{suits}", RESULT_HEADINGS, map(result_row, standings)
        )

    @routes.post(f"{API}/daily/{{suits}}/attempt")
    async def attempt(request: web.Request) -> web.Response:
        run, suits = node.run, suits_in(request)
        player, day = await known_caller(request, run.players), run.daily.today
        return answer({"room": await run.daily.room_for(player, day, suits), "date": day})

    @routes.post(f"{API}/daily/{{suits}}/practice")
    async def practise(request: web.Request) -> web.Response:
        run, suits = node.run, suits_in(request)
        player = await known_caller(request, run.players)
        day = checked_day((await body_of(request, Day)).date, run.daily.today)
        room_id = run.solo.practice_room_on(await run.daily.open_deal(day, suits), player)
        await run.journal.settled()
        return answer({"room": room_id})

    return routes


async def _summary(board: Leaderboard, player: Player | None) -> Json:
    own = await board.row_of(player.id) if player else None
    size = await board.size()
    if own:
        # The share of the others that are not ahead.
        own["percentile"] = 100 * (size - own["place"]) // (size - 1) if size > 1 else None
    return {"entrants": size, "pages": ceil(size / PAGE_SIZE), "you": own}


async def _overview(daily: Daily, player: Player | None) -> Json:
    today, next_in_ms = daily.today, daily.next_in_ms
    attempts = await daily.attempts_of(player) if player else []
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
            {"suits": suits, **await _summary(daily.leaderboard(today, suits), player)}
            for suits in SUIT_MODES
        ],
    }
