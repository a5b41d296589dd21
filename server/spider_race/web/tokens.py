"""Finds who holds a token. After a restart everybody asks at once, and they share queries."""

from spider_race.refusal import Refusal, RefusedError
from spider_race.runtime.tasks import Detached
from spider_race.store.database import Database
from spider_race.store.players import Holder, Player, holders_of

_MOST_AT_ONCE = 500


class Tokens:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._asked: list[str] = []
        self._lookup: Detached[dict[str, Holder]] | None = None

    async def player_with(self, token: str) -> Player | None:
        holder = await self.holder_of(token)
        if holder and holder.is_banned:
            raise RefusedError(Refusal.BANNED)
        return holder.player if holder else None

    async def holder_of(self, token: str) -> Holder | None:
        if self._lookup is None or len(self._asked) >= _MOST_AT_ONCE:
            self._asked = []
            self._lookup = Detached(self._look_up(self._asked))
        self._asked.append(token)
        return (await self._lookup.outcome()).get(token)

    async def _look_up(self, asked: list[str]) -> dict[str, Holder]:
        """Runs in the loop's next turn, for all who have asked in this one."""
        if asked is self._asked:
            self._lookup = None
        return await holders_of(self._database, asked)
