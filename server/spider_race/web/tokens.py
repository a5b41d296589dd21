"""Finds who holds a token. After a restart everybody asks at once, and they share queries."""

from functools import partial

from spider_race.race.names import Player
from spider_race.refusal import Refusal, RefusedError
from spider_race.runtime.batcher import Batcher
from spider_race.store.database import Database
from spider_race.store.tokens import holders_of

_MOST_AT_ONCE = 500


class Tokens:
    def __init__(self, database: Database) -> None:
        self._holders = Batcher(partial(holders_of, database), _MOST_AT_ONCE)

    async def player_with(self, token: str) -> Player | None:
        holder = await self.holder_of(token)
        if holder and holder.is_banned:
            raise RefusedError(Refusal.BANNED)
        return holder

    async def holder_of(self, token: str) -> Player | None:
        return await self._holders.get(token)
