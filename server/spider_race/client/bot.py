"""The player of `spider-race bot`. It follows hints or plans, and sees only face-up cards."""

import asyncio
from collections.abc import Sequence

from spider_race.client.seat import Seat
from spider_race.client.server import SpiderRaceError
from spider_race.engine import board
from spider_race.engine.hints import Hint, ranked_hints
from spider_race.strategy.levels import Level, style_of
from spider_race.strategy.planner import plan
from spider_race.strategy.view import SeenColumn, View

_UNSEEN = "AS"  # stands in for every card that can't be seen; hints don't look at them


def _hinted_moves(seat: Seat) -> Sequence[Hint]:
    seen = tuple(board.Column((_UNSEEN,) * column.down, column.up) for column in seat.columns)
    stock = (_UNSEEN,) * board.COLUMNS * seat.standing["stock"]
    return ranked_hints(board.Board.of(seen, stock))[:1]


async def _planned_moves(seat: Seat, level: Level) -> Sequence[Hint]:
    columns = tuple(SeenColumn(*column) for column in seat.columns)
    view = View(columns, seat.standing["stock"], seat.suits)
    return (await asyncio.to_thread(plan, view, style_of(level, view.suits))).moves


async def play_race(seat: Seat, pause_s: float, level: Level | None) -> None:
    await seat.ready()
    try:
        while seat.is_playing and (
            moves := await _planned_moves(seat, level) if level else _hinted_moves(seat)
        ):
            for move in moves:
                await asyncio.sleep(pause_s)
                await seat.play(move)
    except SpiderRaceError as error:
        if error.code != "not_running":  # the time limit may come at any moment
            raise
    await seat.resign()
