"""Who runs beside a player in the daily."""

from functools import partial

from spider_race.features.daily.leaderboard import Leaderboard, regulars_and
from spider_race.race.bots import honest_bot
from spider_race.race.deal import Deal
from spider_race.race.ghosts import Ghost, Timeline, bot_ghost
from spider_race.race.options import LONGEST_LIMIT_S
from spider_race.rooms.bots import HonestBots
from spider_race.runtime.shared_cache import SharedCache
from spider_race.store.database import Database
from spider_race.store.ghosts import Ghosts
from spider_race.strategy.levels import Level

_BOTS: tuple[Level, ...] = ("regular", "novice")
_DEALS_KEPT = 6

Bots = list[tuple[Ghost, Timeline]]


class Pacers:
    def __init__(self, database: Database, ghosts: Ghosts, bots: HonestBots) -> None:
        self._database = database
        self._ghosts = ghosts
        self._honest_bots = bots
        self._bots: SharedCache[Bots] = SharedCache(_DEALS_KEPT, lambda _: 1)

    async def people(self, player: str, day: str, deal: Deal) -> list[Ghost]:
        """Of those with a history: the leader, and the middle one of the winners."""
        board = Leaderboard(self._database, day, deal.suits, "time", regulars_and(None))
        if not await board.regulars():
            return []
        ghosts = {}
        for rank in (0, await board.winners() // 2):
            for row in await board.rows(rank, 1):
                ghosts[row.player] = await self._ghosts.of_result(row.race, row, deal.cards, player)
        return list(ghosts.values())

    async def bots(self, day: str, deal: Deal) -> Bots:
        """They play once for everybody, and beforehand, so that no result waits for them."""
        return await self._bots.get((day, deal.suits), partial(self._work_out, day, deal))

    async def _work_out(self, day: str, deal: Deal) -> Bots:
        bots = []
        for number, level in enumerate(_BOTS, 1):
            line = await self._honest_bots.whole_line(deal, level)
            bots.append(
                honest_bot(bot_ghost(number, level), line, deal, 1000 * LONGEST_LIMIT_S, day)
            )
        return bots
