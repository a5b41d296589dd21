"""A player is a name and a secret token. Nobody signs up."""

from spider_race.cluster.rpc import Rpc
from spider_race.features.accounts import queries
from spider_race.features.accounts.names import checked_name
from spider_race.refusal import Refusal, RefusedError
from spider_race.rooms.rooms import Rooms
from spider_race.runtime.clock import Clock
from spider_race.runtime.ids import new_id, new_token
from spider_race.store.database import ConstraintError, Database
from spider_race.store.facts import Facts, PlayerDeleted
from spider_race.store.players import Player, existing_player
from spider_race.store.transactions import Transactions

ANONYMOUS = "Anonymous"


class Accounts:
    def __init__(
        self,
        database: Database,
        transactions: Transactions,
        facts: Facts,
        rooms: Rooms,
        rpc: Rpc,
        clock: Clock,
    ) -> None:
        self._database = database
        self._transactions = transactions
        self._facts = facts
        self._rooms = rooms
        self._clock = clock
        self._rename_in_rooms = rpc.on_every_node(self._rename_here)
        self._unseat = rpc.on_owner(self._unseat_here)

    async def create(self, name: str) -> tuple[Player, str]:
        player, token = Player(new_id(), checked_name(name)), new_token()
        await self._transactions.commit(*queries.new_player(player, token, self._clock.wall()))
        return player, token

    async def by_id(self, player_id: str) -> Player:
        return await existing_player(self._database, player_id)

    async def rename(self, player: Player, name: str) -> Player:
        renamed = player._replace(name=checked_name(name))
        await self._transactions.commit(queries.renamed_player(renamed))
        await self._rename_in_rooms(renamed)
        return renamed

    async def another_token(self, player: Player) -> str:
        token = new_token()
        try:
            await self._transactions.commit(queries.new_token_for(player.id, token))
        except ConstraintError:  # an unused guest, removed just now
            raise RefusedError(Refusal.NO_SUCH_PLAYER) from None
        return token

    async def delete(self, player: Player) -> None:
        """Past races keep an anonymous entrant, so that the others' results stay whole."""
        await self.rename(player, ANONYMOUS)
        await self._transactions.commit(
            *queries.deleted_player(player.id), *self._facts.publish(PlayerDeleted(player.id))
        )
        await self._unseat_everywhere(player)

    async def ban(self, player: Player, *, banned: bool) -> None:
        await self._transactions.commit(queries.banned_player(player.id, banned))
        if banned:
            await self._unseat_everywhere(player)

    async def _unseat_everywhere(self, player: Player) -> None:
        for room_id in await queries.rooms_seating(self._database, player.id):
            await self._unseat(room_id, player.id)

    async def _unseat_here(self, room_id: str, player_id: str) -> None:
        (await self._rooms.get(room_id)).expel(player_id)

    async def _rename_here(self, player: Player) -> None:
        for live in self._rooms.loaded:
            live.rename(player)
