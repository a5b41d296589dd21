"""The tournaments in memory. One that is under way or due stays; others come and go with use."""

import logging
from contextlib import suppress
from functools import partial

from spider_race.deals.pool import Pool
from spider_race.features.tournaments import queries
from spider_race.features.tournaments.deals import READY_BEFORE_MS
from spider_race.features.tournaments.kinds import TournamentKind
from spider_race.features.tournaments.live import LiveTournament
from spider_race.features.tournaments.refusals import TournamentRefusal
from spider_race.refusal import Refusal, RefusedError
from spider_race.rooms.channels import Channels
from spider_race.rooms.connection import Close, Connection, RoomHandle
from spider_race.rooms.index import kept_by
from spider_race.rooms.keeper import keeper_of
from spider_race.rooms.peers import OwnedElsewhereError, Peers
from spider_race.rooms.rooms import SET_ASIDE_MS, UNLOAD_AFTER_MS, Rooms
from spider_race.runtime.clock import Clock
from spider_race.runtime.outages import OutageError
from spider_race.runtime.settings import Settings
from spider_race.runtime.single_flight import SingleFlight
from spider_race.runtime.slices import in_slices
from spider_race.runtime.tasks import Tasks
from spider_race.store.database import Database, Statement
from spider_race.store.facts import Facts, RaceFinished
from spider_race.store.journal import Journal
from spider_race.store.players import Player

log = logging.getLogger(__name__)

CHANNEL = "tournaments"
MOST_IN_MEMORY = 2000
LOOK_EVERY_MS = 2000


class LiveTournaments:
    def __init__(
        self,
        database: Database,
        journal: Journal,
        peers: Peers,
        rooms: Rooms,
        channels: Channels,
        pool: Pool,
        facts: Facts,
        clock: Clock,
        tasks: Tasks,
        settings: Settings,
    ) -> None:
        self._database = database
        self._journal = journal
        self._peers = peers
        self._rooms = rooms
        self._pool = pool
        self._clock = clock
        self._tasks = tasks
        self._checks_pace = settings.fair_play
        self._loaded: dict[str, LiveTournament] = {}
        self._loading: SingleFlight[LiveTournament] = SingleFlight()
        self._set_aside_until: dict[str, int] = {}
        self._is_closed = False
        rooms.share_with(self)
        channels.add(CHANNEL, self.claim, self._enter)
        facts.subscribe(RaceFinished, self._note_result)
        tasks.every(LOOK_EVERY_MS, "tournaments", self._load_those_due)

    async def get(self, tournament_id: str) -> LiveTournament:
        """Raises `OwnedElsewhereError` if another node has it."""
        if live := self._loaded.get(tournament_id):
            live.last_used = self._clock.now()
            return live
        if len(self._loaded) >= MOST_IN_MEMORY:
            raise RefusedError(Refusal.CROWDED)
        return await self._loading.run(tournament_id, lambda: self._load(tournament_id))

    async def claim(self, keeper_id: str) -> bool:
        try:
            await self.get(keeper_id)
        except RefusedError as error:
            if error.refusal is TournamentRefusal.NO_SUCH_TOURNAMENT:
                return False
            raise
        return True

    def lets_oversee(self, room_id: str, player: str) -> bool:
        live, room = self._loaded.get(keeper_of(room_id) or ""), self._rooms.peek(room_id)
        if not (live and room and player == live.tournament.host.id):
            return False
        tournament, kind = live.tournament, room.room.kind
        is_of_this_round = isinstance(kind, TournamentKind) and kind.number == tournament.round
        if (tournament.rules.is_sprint or is_of_this_round) and tournament.let_host_look():
            live.save()
            live.note_change()
            return True
        return False

    def rename(self, player: Player) -> None:
        for live in self._loaded.values():
            if entry := live.tournament.entries.get(player.id):
                entry.name = player.name
                live.note_change()
            if live.tournament.host.id == player.id:
                live.tournament.host = player

    def close(self, code: Close) -> None:
        self._is_closed = True
        for live in self._loaded.values():
            live.close(code)
        self._loaded.clear()

    async def _enter(self, tournament_id: str, connection: Connection) -> RoomHandle:
        if not await self.claim(tournament_id):
            raise RefusedError(Refusal.NO_SUCH_ROOM)
        live = await self.get(tournament_id)
        if connection.pass_of:
            connection.player = None  # a projector shows nothing that only its host knows
        live.connect(connection)
        return live

    def _note_result(self, fact: RaceFinished) -> list[Statement]:
        """The result is stored with the race, whatever becomes of the tournament in memory."""
        kind = fact.race.kind
        if not isinstance(kind, TournamentKind):
            return []
        if live := self._loaded.get(kind.tournament):
            live.verdicts.are_stale |= kind.is_among_strangers
            live.note_change()
        checked = [each.player for each in fact.race.people if kind.is_among_strangers]
        return [
            queries.saved_results(kind, fact.race),
            queries.noted_verdicts(fact.race.id, checked),
        ]

    async def _load_those_due(self) -> None:
        """Each node loads its share. This also takes over those of a node that has gone."""
        due = await queries.due_tournaments(self._database, self._clock.wall() + READY_BEFORE_MS)
        async for live in in_slices(list(self._loaded.values())):
            if live.tournament.id not in due and self._is_idle(live):
                self._unload(live)
        missing = {_claim_of(each): each for each in due if each not in self._loaded}
        for claim in await self._peers.claim_free(await self._peers.share_of(list(missing))):
            with suppress(RefusedError, OwnedElsewhereError):
                await self._loading.run(missing[claim], partial(self._load, missing[claim]))

    def _is_idle(self, live: LiveTournament) -> bool:
        is_in_use = len(live.audience) or self._rooms.has_any(kept_by(live.tournament.id))
        return not is_in_use and self._clock.now() - live.last_used >= UNLOAD_AFTER_MS

    def _unload(self, live: LiveTournament) -> None:
        if self._loaded.get(live.tournament.id) is live:
            del self._loaded[live.tournament.id]
            live.close(Close.RESTARTING)
            self._peers.release(_claim_of(live.tournament.id))

    async def _load(self, tournament_id: str) -> LiveTournament:
        if live := self._loaded.get(tournament_id):
            return live
        if self._clock.now() < self._set_aside_until.get(tournament_id, 0):
            raise RefusedError(Refusal.FAULT)
        await self._journal.settled()
        await self._peers.claim(_claim_of(tournament_id))
        try:
            live = await self._read(tournament_id)
        except OutageError:
            raise
        except Exception as error:
            self._set_aside(tournament_id, error)
            raise RefusedError(Refusal.FAULT) from None
        if live is None:
            self._peers.release(_claim_of(tournament_id))
            raise RefusedError(TournamentRefusal.NO_SUCH_TOURNAMENT)
        if self._is_closed:
            live.close(Close.RESTARTING)
            raise RefusedError(Refusal.UNAVAILABLE)
        self._set_aside_until.pop(tournament_id, None)
        self._loaded[tournament_id] = live
        self._tasks.start("tournament", live.run())
        return live

    async def _read(self, tournament_id: str) -> LiveTournament | None:
        tournament = await queries.load_tournament(self._database, tournament_id)
        if tournament is None:
            return None
        parts = (
            self._database,
            self._journal,
            self._rooms,
            self._pool,
            self._clock,
            self._checks_pace,
        )
        live = LiveTournament(tournament, *parts, partial(self._set_aside, tournament_id))
        with suppress(RefusedError):  # the generation is ending, as the caller will find
            await live.resume()
        return live

    def _set_aside(self, tournament_id: str, error: Exception) -> None:
        """This node keeps owning it, and loads it again after a pause."""
        log.warning("Tournament %s is set aside.", tournament_id)
        self._tasks.report("tournament", error)
        self._set_aside_until[tournament_id] = self._clock.now() + SET_ASIDE_MS
        self._loaded.pop(tournament_id, None)


def _claim_of(tournament_id: str) -> str:
    return f"tournament {tournament_id}"
