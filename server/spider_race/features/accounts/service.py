"""Who is who. A player is a name and a secret token; nobody signs up."""

from spider_race.features.accounts.names import checked_name
from spider_race.features.hosting.service import Errands
from spider_race.refusal import Refusal, RefusedError
from spider_race.rooms.tokens import Tokens
from spider_race.runtime.clock import Clock
from spider_race.runtime.ids import new_id, new_token
from spider_race.store import players as stored
from spider_race.store.database import Database
from spider_race.store.journal import Journal
from spider_race.store.players import Player
from spider_race.store.rooms import rooms_seating

ANONYMOUS = "Anonymous"


class Players:
    def __init__(
        self, database: Database, journal: Journal, errands: Errands, clock: Clock
    ) -> None:
        self._database = database
        self._journal = journal
        self._errands = errands
        self._clock = clock
        self._tokens = Tokens(database)

    def create(self, name: str) -> tuple[Player, str]:
        player, token = Player(new_id(), checked_name(name)), new_token()
        self._journal.write(*stored.new_player(player, token, self._clock.wall()))
        return player, token

    async def rename(self, player: Player, name: str) -> Player:
        renamed = player._replace(name=checked_name(name))
        self._journal.write(stored.renamed_player(renamed))
        await self._journal.settled()
        await self._errands.rename(renamed)
        return renamed

    def another_token(self, player: Player) -> str:
        token = new_token()
        self._journal.write(stored.new_token_for(player.id, token))
        return token

    async def delete(self, player: Player) -> None:
        """Past races keep an anonymous entrant, so that the others' results stay whole."""
        await self.rename(player, ANONYMOUS)
        self._journal.write(*stored.deleted_player(player.id))
        await self._unseat_everywhere(player)

    async def ban(self, player: Player, *, banned: bool) -> None:
        self._journal.write(stored.banned_player(player.id, banned))
        if banned:
            await self._unseat_everywhere(player)

    async def _unseat_everywhere(self, player: Player) -> None:
        await self._journal.settled()
        for room_id in await rooms_seating(self._database, player.id):
            await self._errands.expel(room_id, player.id)

    async def by_id(self, player_id: str) -> Player:
        if player := await stored.player_by_id(self._database, player_id):
            return player
        raise RefusedError(Refusal.NO_SUCH_PLAYER)

    async def by_token(self, token: str) -> Player | None:
        holder = await self._tokens.holder_of(token)
        if holder and holder.is_banned:
            raise RefusedError(Refusal.BANNED)
        return holder.player if holder else None
