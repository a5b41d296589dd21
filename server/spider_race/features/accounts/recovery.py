"""The way back to a player from any device, and the way to shut other devices out."""

from spider_race.features.accounts import queries
from spider_race.features.accounts.devices import Devices
from spider_race.features.accounts.transfers import Transfers
from spider_race.race.invites import secret_code_in
from spider_race.race.names import Player
from spider_race.refusal import Refusal, RefusedError
from spider_race.runtime.ids import new_code
from spider_race.store.database import Database
from spider_race.store.players import existing_player
from spider_race.store.transactions import Transactions

_KEY_LENGTH = 28  # 121 bits, so that a plain hash is enough


class Recovery:
    def __init__(
        self,
        database: Database,
        transactions: Transactions,
        transfers: Transfers,
        devices: Devices,
    ) -> None:
        self._database = database
        self._transactions = transactions
        self._transfers = transfers
        self._devices = devices

    async def new_key(self, player: Player) -> str:
        key = new_code(_KEY_LENGTH)
        await self._transactions.commit(queries.saved_recovery_key(player.id, key))
        return key

    async def owner_of(self, typed: str) -> Player:
        player_id = await queries.owner_of_key(self._database, secret_code_in(typed))
        if player_id is None:
            raise RefusedError(Refusal.NO_SUCH_KEY)
        player = await existing_player(self._database, player_id)
        if player.is_banned:
            raise RefusedError(Refusal.BANNED)
        return player

    async def sign_out_others(self, player: Player, token: str) -> None:
        await self._transfers.withdraw(player.id)  # another device may have made a code
        await self._devices.keep_only(player.id, token)
