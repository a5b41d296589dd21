"""An honest player: it does what a hint would say, which goes by the face-up cards alone."""

import asyncio
from collections.abc import Sequence

from spider_race.client.seat import Column, Seat
from spider_race.client.server import SpiderRaceError
from spider_race.engine import board
from spider_race.engine.hints import Hint, ranked_hints

_UNSEEN = "AS"  # stands in for every card that can't be seen; hints don't look at them


def choose(columns: Sequence[Column], deals_left: int) -> Hint | None:
    seen = tuple(board.Column((_UNSEEN,) * column.down, column.up) for column in columns)
    hints = ranked_hints(board.Board.of(seen, (_UNSEEN,) * board.COLUMNS * deals_left))
    return hints[0] if hints else None


async def play_race(seat: Seat, pause_s: float) -> None:
    await seat.ready()
    while seat.is_playing and (move := choose(seat.columns, seat.standing["stock"])):
        await asyncio.sleep(pause_s)
        try:
            await seat.play(move)
        except SpiderRaceError as error:
            if error.code != "not_running":  # the time limit may come at any moment
                raise
    await seat.resign()
