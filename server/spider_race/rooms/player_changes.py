"""The latest renames, bans and deletions that this node has been told of.

A request or a load may have read a player just before such a change. This brings it up to date.
"""

from cachetools import TTLCache

from spider_race.race.names import Player
from spider_race.refusal import Refusal, RefusedError
from spider_race.runtime.clock import Clock

_KEPT_MS = 60_000  # longer than a request or a load takes
_MOST_KEPT = 10_000


class PlayerChanges:
    def __init__(self, clock: Clock) -> None:
        self.count = 0
        self._latest: TTLCache[str, tuple[int, Player]] = TTLCache(_MOST_KEPT, _KEPT_MS, clock.now)

    def note(self, player: Player) -> None:
        self.count += 1
        self._latest[player.id] = self.count, player

    def since(self, count: int) -> list[Player]:
        if count == self.count:
            return []
        return [player for number, player in self._latest.values() if number > count]

    def latest(self, player: Player) -> Player:
        return self._latest.get(player.id, (0, player))[1]

    def still_here(self, player: Player) -> Player:
        """Returns the player as they are now, or refuses one who is gone."""
        latest = self.latest(player)
        if latest.is_gone:
            raise RefusedError(Refusal.UNAUTHORIZED if latest.is_deleted else Refusal.BANNED)
        return latest
