"""A player is a name and a secret token. Nobody signs up."""

from spider_race.cluster.jobs import Jobs
from spider_race.cluster.rpc import Rpc
from spider_race.features.accounts import queries
from spider_race.features.accounts.devices import Devices
from spider_race.features.accounts.names import NameRefusal, checked_name
from spider_race.race.invites import secret_code_in
from spider_race.refusal import Refusal, RefusedError
from spider_race.rooms.rooms import Rooms
from spider_race.runtime.clock import Clock
from spider_race.runtime.ids import new_id, new_token
from spider_race.runtime.outages import OutageError
from spider_race.store.database import Database, Write
from spider_race.store.exports import Exports
from spider_race.store.facts import Facts, PlayerBanned, PlayerDeleted, VerdictChanged
from spider_race.store.jobs import Job, add_job
from spider_race.store.players import Player, existing_player
from spider_race.store.site_rules import CurrentRules
from spider_race.store.transactions import Transactions

ANONYMOUS = "Anonymous"


class Unseat(Job, frozen=True):
    """Takes a player who is banned or deleted out of all their rooms."""

    name = "unseat"

    player: str


class Accounts:
    def __init__(
        self,
        database: Database,
        transactions: Transactions,
        facts: Facts,
        rooms: Rooms,
        devices: Devices,
        rpc: Rpc,
        jobs: Jobs,
        exports: Exports,
        rules: CurrentRules,
        clock: Clock,
    ) -> None:
        self._database = database
        self._transactions = transactions
        self._facts = facts
        self._rooms = rooms
        self._devices = devices
        self._jobs = jobs
        self._rules = rules
        self._clock = clock
        self._rename_in_rooms = rpc.on_every_node(self._rename_here)
        self._unseat = rpc.on_owner(self._unseat_here)
        exports.add("account", queries.ACCOUNT)
        jobs.handle(Unseat, self._unseat_everywhere)

    async def create(self, name: str, invite: str | None = None) -> tuple[Player, str]:
        rules = await self._rules.get()
        if rules.is_private and invite is None:
            raise RefusedError(Refusal.PRIVATE_SITE)
        if rules.is_private and secret_code_in(invite or "") != rules.invite:
            raise RefusedError(Refusal.NO_SUCH_KEY)
        player, token = Player(new_id(), await self._allowed(name)), new_token()
        await self._transactions.commit(*queries.new_player(player, token, self._clock.wall()))
        return player, token

    async def by_id(self, player_id: str) -> Player:
        return await existing_player(self._database, player_id)

    async def rename(self, player: Player, name: str) -> Player:
        if checked_name(name) == player.name:
            return player
        if (await queries.account_of(self._database, player.id)).name_is_fixed:
            raise RefusedError(NameRefusal.FIXED_NAME)
        renamed = player._replace(name=await self._allowed(name))
        await self._transactions.commit(queries.renamed_player(renamed))
        await self._rename_in_rooms(renamed)
        return renamed

    async def fix_name(self, player: Player, name: str) -> None:
        """For the operator. The player can't change it back."""
        renamed = player._replace(name=checked_name(name))
        await self._transactions.commit(
            queries.renamed_player(renamed), queries.fixed_name(player.id, True)
        )
        await self._rename_in_rooms(renamed)

    async def free_name(self, player: Player) -> None:
        await self._transactions.commit(queries.fixed_name(player.id, False))

    async def _allowed(self, typed: str) -> str:
        name = checked_name(typed)
        if (await self._rules.get()).refuses_name(name):
            raise RefusedError(NameRefusal.REFUSED_NAME)
        return name

    async def delete(self, player: Player) -> None:
        """Past races keep an anonymous entrant, so that the others' results stay whole."""
        anonymous, job = player._replace(name=ANONYMOUS), Unseat(player.id)
        tokens = await self._devices.hashes_of(player.id)
        await self._transactions.commit(
            queries.renamed_player(anonymous),
            *queries.deleted_player(player.id),
            *self._facts.publish(PlayerDeleted(player.id)),
            add_job(job),
        )
        await self._rename_in_rooms(anonymous)
        await self._jobs.run_now(job)
        await self._devices.close_sockets(tokens)  # those that only watch

    async def ban(self, player: Player) -> None:
        job = Unseat(player.id)
        await self._transactions.commit(
            queries.banned_player(player.id, True),
            *self._facts.publish(PlayerBanned(player.id)),
            *self._facts.publish(VerdictChanged(player.id)),
            add_job(job),
        )
        await self._jobs.run_now(job)
        await self._devices.close_sockets(await self._devices.hashes_of(player.id))

    async def lift_ban(self, player: Player) -> None:
        await self._transactions.commit(
            queries.banned_player(player.id, False), *self._facts.publish(VerdictChanged(player.id))
        )

    async def _unseat_everywhere(self, job: Unseat) -> list[Write]:
        """A room that can't be reached holds up no other, and the job is tried again for it."""
        failures: list[Exception] = []
        for room_id in await queries.rooms_to_leave(self._database, job.player):
            try:
                await self._unseat(room_id, job.player)
            except (RefusedError, OutageError) as error:
                failures.append(error)
        if failures:
            raise failures[0]
        return []

    async def _unseat_here(self, room_id: str, player_id: str) -> None:
        was_loaded = self._rooms.peek(room_id)
        live = await self._rooms.get(room_id)
        live.expel(player_id)
        if not was_loaded:  # they may have thousands of old rooms
            self._rooms.unload_if_idle(live)
        await live.stored()

    async def _rename_here(self, player: Player) -> None:
        await self._rooms.rename(player)
