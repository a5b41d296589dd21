"""The tournaments in memory. Those that are under way or due are never unloaded."""

from contextlib import suppress

from spider_race.deals.pool import Pool
from spider_race.features.tournaments import queries
from spider_race.features.tournaments.deals import READY_BEFORE_MS
from spider_race.features.tournaments.kinds import TournamentKind
from spider_race.features.tournaments.live import LiveTournament
from spider_race.features.tournaments.refusals import TournamentRefusal
from spider_race.race.names import Player, RefusedWords
from spider_race.refusal import RefusedError
from spider_race.rooms.channels import Channels
from spider_race.rooms.index import kept_by
from spider_race.rooms.keeper import keeper_of
from spider_race.rooms.peers import OwnedElsewhereError, Peers
from spider_race.rooms.player_changes import PlayerChanges
from spider_race.rooms.registry import Registry
from spider_race.rooms.rooms import Rooms
from spider_race.runtime.clock import Clock
from spider_race.runtime.metrics import Metrics
from spider_race.runtime.settings import Settings
from spider_race.runtime.tasks import Tasks
from spider_race.store.database import Database, Statement
from spider_race.store.facts import Facts, RaceFinished
from spider_race.store.journal import Journal

CHANNEL = "tournaments"
LOOK_EVERY_MS = 2000


class LiveTournaments(Registry[LiveTournament]):
    noun = "tournament"
    most_loaded = 2000
    missing = TournamentRefusal.NO_SUCH_TOURNAMENT

    def __init__(
        self,
        database: Database,
        journal: Journal,
        peers: Peers,
        rooms: Rooms,
        channels: Channels,
        pool: Pool,
        facts: Facts,
        words: RefusedWords,
        changes: PlayerChanges,
        clock: Clock,
        tasks: Tasks,
        settings: Settings,
        metrics: Metrics,
    ) -> None:
        super().__init__(journal, peers, changes, clock, tasks, metrics)
        self._database = database
        self._rooms = rooms
        self._pool = pool
        self._facts = facts
        self._words = words
        self._checks_pace = settings.fair_play
        self._due: set[str] = set()
        rooms.share_with(self)
        channels.add(CHANNEL, self)
        facts.subscribe(RaceFinished, self._note_result)
        tasks.every(LOOK_EVERY_MS, "tournaments", self._load_those_due)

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

    def _concerning(self, player: Player) -> list[LiveTournament]:
        return [live for live in self._loaded.values() if live.concerns(player.id)]

    def _note_result(self, fact: RaceFinished) -> list[Statement]:
        """Stores the results in the race's own commit, even if the tournament is unloaded."""
        kind = fact.race.kind
        if not isinstance(kind, TournamentKind):
            return []
        if live := self._loaded.get(kind.tournament):
            if kind.is_among_strangers:  # then it has been checked for fair play
                live.verdicts.doubt(each.player for each in fact.race.people)
            live.note_change()
        return [queries.save_results(kind, fact.race)]

    async def _load_those_due(self) -> None:
        """Loads this node's share of the due tournaments, including those of a node that died."""
        by_wall = self._clock.wall() + READY_BEFORE_MS
        self._due = await queries.due_tournaments(self._database, by_wall)
        missing = {_claim_of(each): each for each in self._due if each not in self._loaded}
        for claim in await self._peers.claim_free(await self._peers.share_of(list(missing))):
            with suppress(RefusedError, OwnedElsewhereError):
                await self._load_once(missing[claim])

    def _is_idle(self, live: LiveTournament) -> bool:
        is_due = live.id in self._due or live.tournament.is_under_way
        return not (is_due or live.audience.connections or self._rooms.has_any(kept_by(live.id)))

    async def _claim(self, live_id: str) -> None:
        await self._peers.claim(_claim_of(live_id))

    def _release(self, live_id: str) -> None:
        self._peers.release(_claim_of(live_id))

    async def _read(self, live_id: str) -> LiveTournament | None:
        tournament = await queries.load_tournament(self._database, self._words, live_id)
        if tournament is None:
            return None
        parts = self._database, self._journal, self._rooms, self._pool, self._clock, self._tasks
        live = LiveTournament(tournament, *parts, self._facts, self._checks_pace, self.set_aside)
        with suppress(RefusedError):  # the generation is ending, as the caller will find
            await live.play.resume()
        await live.verdicts.load()
        await live.scoreboard.refresh()
        return live


def _claim_of(tournament_id: str) -> str:
    return f"tournament {tournament_id}"
