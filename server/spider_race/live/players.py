"""Who is who. A player is a name and a secret token; nobody signs up."""

from spider_race.clock import Clock
from spider_race.live.chance import new_id, new_token
from spider_race.race.names import checked_name
from spider_race.store import players as stored
from spider_race.store.database import Database
from spider_race.store.journal import Journal
from spider_race.store.players import Player


class Players:
    def __init__(self, database: Database, journal: Journal, clock: Clock) -> None:
        self._database = database
        self._journal = journal
        self._clock = clock

    def create(self, name: str) -> tuple[Player, str]:
        player, token = Player(new_id(), checked_name(name)), new_token()
        self._journal.write(*stored.new_player(player, token, self._clock.wall()))
        return player, token

    def rename(self, player: Player, name: str) -> Player:
        renamed = player._replace(name=checked_name(name))
        self._journal.write(stored.renamed_player(renamed))
        return renamed

    async def by_id(self, player_id: str) -> Player | None:
        return await stored.player_by_id(self._database, player_id)

    async def by_token(self, token: str) -> Player | None:
        return await stored.player_by_token(self._database, token)
