"""Picks the ghosts that run beside a player in the daily."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

from spider_race.features.daily.leaderboard import Leaderboard, LeaderboardRow, regulars_and
from spider_race.features.daily.queries import figures_of_daily
from spider_race.race.bots import honest_bot
from spider_race.race.deal import Deal
from spider_race.race.ghosts import Ghost, Timeline, bot_ghost
from spider_race.race.options import LONGEST_LIMIT_S
from spider_race.rooms.bots import HonestBots
from spider_race.rooms.known_names import KnownNames
from spider_race.runtime.shared_cache import SharedCache
from spider_race.store.database import Database
from spider_race.store.ghosts import Ghosts
from spider_race.strategy.levels import Level

_BOTS: tuple[Level, ...] = ("regular", "novice")
_DEALS_KEPT = 6

# Takes a player, a day and a suit mode.
FindClubmates = Callable[[str, str, int], Awaitable[list[LeaderboardRow]]]
Bots = list[tuple[Ghost, Timeline]]


@dataclass
class Pacers:
    database: Database
    names: KnownNames
    ghosts: Ghosts
    honest_bots: HonestBots

    def __post_init__(self) -> None:
        self._bots: SharedCache[Bots] = SharedCache(_DEALS_KEPT, lambda _: 1)
        self._find_clubmates: FindClubmates | None = None

    def prefer(self, find_clubmates: FindClubmates) -> None:
        self._find_clubmates = find_clubmates

    async def people(self, player: str, day: str, deal: Deal) -> list[Ghost]:
        """Returns ghosts of clubmates, or else of the regulars' leader and middle winner."""
        if self._find_clubmates and (mates := await self._find_clubmates(player, day, deal.suits)):
            ghosts = [await self.ghosts.of_result(r.race, r, deal.cards, player) for r in mates]
            return [ghost._replace(is_private=True) for ghost in ghosts]  # a club is private
        board = Leaderboard(self.database, self.names, day, deal.suits, "time", regulars_and(None))
        if not (await figures_of_daily(self.database, day, deal.suits)).regulars:
            return []
        regulars = {}
        for rank in (0, await board.winners() // 2):
            for row in await board.rows(rank, 1):
                regulars[row.player] = row
        return [
            await self.ghosts.of_result(r.race, r, deal.cards, player) for r in regulars.values()
        ]

    async def bots(self, day: str, deal: Deal) -> Bots:
        """Returns the day's bots. Their games are worked out once, ahead, so no result waits."""
        return await self._bots.get((day, deal.suits), partial(self._work_out, day, deal))

    async def _work_out(self, day: str, deal: Deal) -> Bots:
        bots = []
        for number, level in enumerate(_BOTS, 1):
            line = await self.honest_bots.whole_line(deal, level)
            bots.append(
                honest_bot(bot_ghost(number, level), line, deal, 1000 * LONGEST_LIMIT_S, day)
            )
        return bots
