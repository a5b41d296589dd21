"""One tournament in memory, and the loop that moves it on.

Each turn of the loop looks at the state and does what is due. So it doesn't matter at which
step a crash came: the first turn after it does the rest.
"""

import asyncio
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import asynccontextmanager, suppress

from spider_race.deals.pool import Pool
from spider_race.features.tournaments import queries
from spider_race.features.tournaments.audience import TournamentAudience
from spider_race.features.tournaments.deals import take_deals
from spider_race.features.tournaments.entry import Entry
from spider_race.features.tournaments.kinds import seal_key
from spider_race.features.tournaments.play import Play
from spider_race.features.tournaments.table import Table, projected_table, score_rounds, table_of
from spider_race.features.tournaments.tournament import CancelledBy, Stage, Tournament
from spider_race.features.tournaments.verdicts import Verdicts
from spider_race.features.tournaments.views import PAGE_ROWS, Standings, TournamentView, clock_shown
from spider_race.refusal import Refusal, RefusedError
from spider_race.rooms.connection import Close, Connection
from spider_race.rooms.rooms import Rooms
from spider_race.rooms.seals import sealed, unsealed
from spider_race.runtime.clock import Clock, Timer
from spider_race.runtime.ids import new_id
from spider_race.runtime.outages import OutageError
from spider_race.store.database import Database, Statement, Write
from spider_race.store.journal import Journal

TICK_MS = 1000
# A room that is set aside after a fault holds up its round for no longer than this.
LONGEST_OVERTIME_MS = 3 * 60_000
# The changes of a larger one wait for the next tick, so that each costs the same at any size.
_SMALL = 2 * PAGE_ROWS
_LONGEST_WAIT_S = 5


class LiveTournament:
    race_ids: Collection[str] = ()  # as an author in the journal

    def __init__(
        self,
        tournament: Tournament,
        database: Database,
        journal: Journal,
        rooms: Rooms,
        pool: Pool,
        clock: Clock,
        checks_pace: bool,
        set_aside: Callable[[Exception], None],
    ) -> None:
        self.tournament = tournament
        self.audience = TournamentAudience(journal, clock)
        self.play = Play(tournament, rooms, clock, self.write, checks_pace)
        self.verdicts = Verdicts(tournament, database, journal)
        self.standings = Standings(tournament, Table(in_sprint=False), None)
        self.last_used = clock.now()
        self._journal = journal
        self._pool = pool
        self._clock = clock
        self._set_aside = set_aside
        self._turn = asyncio.Lock()
        self._woken = asyncio.Event()
        self._turned = asyncio.Event()
        self._sprint_end: Timer | None = None
        self._turn_began_at = clock.now()
        self._stored_row = queries.saved_tournament(tournament, 0)
        self._closed_with: Close | None = None

    async def resume(self) -> None:
        tournament = self.tournament
        await self.rescore()
        await self.play.resume()
        now = self._clock.now()
        for entry in tournament.entries.values():
            entry.seen_at = now  # an outage counts against nobody
        if tournament.clock:  # a later time than the stored one may have been shown
            self._start_clock(tournament.clock.read(now) + TICK_MS)
        await self._rank()

    async def run(self) -> None:
        """Until it is closed."""
        try:
            while not self._closed_with:
                self._woken.clear()
                self._turn_began_at = self._clock.now()
                await self.catch_up()
                next_turn_at = self._next_turn_at()
                timer = self._clock.call_at(next_turn_at, self.wake)
                if next_turn_at <= self._clock.now():
                    self.wake()
                try:
                    await self.audience.broadcast(self.standings)
                    await self._woken.wait()
                finally:
                    timer.cancel()
        except OutageError:
            raise
        except Exception as error:
            self.fail(error)

    def close(self, code: Close) -> None:
        self._closed_with = code
        self._woken.set()
        self._pool.withdraw(self.wake)
        if self._sprint_end:
            self._sprint_end.cancel()
        self.audience.close(code)

    def fail(self, error: Exception) -> None:
        """What is in memory can't be trusted any more. Its races go on."""
        if self._closed_with is not Close.FAULT:
            self.close(Close.FAULT)
            self._set_aside(error)

    def wake(self) -> None:
        self._woken.set()

    def note_change(self) -> None:
        if len(self.tournament.entries) + len(self.audience) <= _SMALL:
            self.wake()

    def write(self, *writes: Write) -> None:
        if writes and not self._closed_with:
            self._journal.write(*writes, author=self)

    def save(self) -> None:
        """Store the tournament's own row, if it has changed. Its clock is read once a turn."""
        row = queries.saved_tournament(self.tournament, self._turn_began_at)
        if row != self._stored_row:
            self._stored_row = row
            self.write(row)

    def require_open(self) -> None:
        if self._closed_with:
            is_fault = self._closed_with is Close.FAULT
            raise RefusedError(Refusal.FAULT if is_fault else Refusal.UNAVAILABLE)

    async def stored(self) -> None:
        await self._journal.settled()
        self.require_open()

    @asynccontextmanager
    async def changing(self) -> AsyncIterator[Tournament]:
        """For a change that takes several steps. What follows from it is done and stored too."""
        async with self._turn:
            self.require_open()
            yield self.tournament
            await self._do_what_is_due()
        self.wake()
        await self.stored()

    async def catch_up(self) -> None:
        async with self._turn:
            if not self._closed_with:
                await self._do_what_is_due()

    async def await_deal(self, number: int) -> None:
        """For a while. Only an empty pool makes anybody wait."""
        if number not in self.tournament.deals:
            await self.catch_up()
        with suppress(TimeoutError):
            async with asyncio.timeout(_LONGEST_WAIT_S):
                while number not in self.tournament.deals and not self.tournament.is_over:
                    await self._turned.wait()

    async def view(self, viewer: str | None, page: int = 1) -> TournamentView:
        if len(self.tournament.entries) <= _SMALL:
            await self.catch_up()
        if entry := self.tournament.entries.get(viewer or ""):
            entry.seen_at = self._clock.now()
        self.require_open()
        return self.standings.view(viewer, page, self._clock.now(), self._clock.wall())

    def admit(self, entry: Entry) -> None:
        """Store one who has joined, or come back."""
        tournament = self.tournament
        self.write(queries.saved_entries(tournament.id, [entry]))
        self.standings.table.add_newcomer(entry)
        if tournament.is_in_sprint and entry.game is None:
            self._deal_to(entry, 1)
        self.note_change()

    def go_to_next_deal(self, entry: Entry) -> None:
        """One commit ends their deal and opens the next."""
        self.require_open()
        tournament = self.tournament
        number = tournament.next_deal_of(entry.player, self._clock.now())
        if number not in tournament.deals:
            raise RefusedError(Refusal.SOLVER_BUSY)
        if game := entry.unfinished:
            self.play.withdraw(game)
        if entry.status != "active":
            entry.status = "active"
            self.write(queries.saved_entries(tournament.id, [entry]))
        self._deal_to(entry, number)
        self.note_change()

    def connect(self, connection: Connection) -> None:
        self.require_open()
        tournament, most = self.tournament, connection.most_watching
        entry = tournament.entries.get(connection.player or "")
        is_expected = entry is not None or connection.player == tournament.host.id
        if most and not is_expected and len(self.audience) >= most + len(tournament.entries):
            raise RefusedError(Refusal.CROWDED)
        if entry and entry.status == "resting" and not tournament.is_over:
            entry.status = "active"
            self.admit(entry)
        self.audience.add(connection, self.standings)

    def receive(self, connection: Connection, data: str | bytes) -> bool:
        clock_ms = clock_shown(self.tournament, self._clock.now(), self._clock.wall())
        self.audience.answer(connection, data, clock_ms or 0)
        return False

    def disconnect(self, connection: Connection) -> None:
        self.audience.remove(connection)
        self.last_used = self._clock.now()
        if entry := self.tournament.entries.get(connection.player or ""):
            entry.seen_at = self.last_used

    async def rescore(self) -> None:
        """After the games that count have changed."""
        tournament = self.tournament
        if not tournament.rules.is_sprint:
            await score_rounds(tournament)
        await self._rank()

    async def rewrite_table(self) -> None:
        """After a removal, a ban or a verdict, which may come long after the end."""
        await self.rescore()
        if self.tournament.phase is Stage.FINISHED:
            self.write(*queries.saved_places(self.tournament.id, self.standings.table))

    async def begin_round(self) -> None:
        tournament = self.tournament
        await self._rank()
        games = tournament.begin_round([row.entry for row in self.standings.table.rows])
        seal = sealed(seal_key(tournament.id, tournament.round))
        self.write(seal, queries.saved_games(tournament.id, games))
        self.save()

    async def conclude(self, cancelled_by: CancelledBy | None, *, repeats: bool = True) -> None:
        tournament = self.tournament
        await self._rank()
        wall = self._clock.wall()
        tournament.conclude(cancelled_by, wall)
        writes = [queries.deleted_deals(tournament.id), self._unsealed()]
        if not cancelled_by:
            writes += queries.saved_places(tournament.id, self.standings.table)
        if repeats and (successor := tournament.successor(new_id(), wall)):
            writes.append(queries.saved_tournament(successor, 0))
        self.write(*writes)
        self.save()

    async def _do_what_is_due(self) -> None:
        tournament, before = self.tournament, None
        while before != (tournament.phase, tournament.round):
            before = tournament.phase, tournament.round
            self.write(*take_deals(tournament, self._pool, self._clock.wall(), self.wake))
            await self._step()
        if tournament.phase is Stage.RUNNING or self.standings.is_behind:
            await self._rank()
        self.save()
        self._turned.set()
        self._turned = asyncio.Event()

    async def _step(self) -> None:
        tournament = self.tournament
        if tournament.phase is Stage.SCHEDULED:
            await self._start_if_due()
        elif tournament.phase is Stage.RUNNING:
            await self._run_round()
        elif tournament.phase is Stage.BREAK:
            if tournament.is_past_limit(self._clock.now()):
                await self.begin_round()
        elif tournament.games_in_play():  # it was cancelled in mid-play
            await self.play.follow()
            await self.play.end_rooms()

    async def _start_if_due(self) -> None:
        tournament = self.tournament
        if self._clock.wall() < tournament.decided_at:
            return
        if tournament.rules.starts_at is None:
            await self.conclude("never_started")
        elif len(tournament.entries) < 2:
            await self.conclude("too_few")
        else:
            await self.begin_round()

    async def _run_round(self) -> None:
        tournament, play = self.tournament, self.play
        if tournament.round not in tournament.deals:
            return
        if tournament.clock is None:
            self._start_clock(-1000 * tournament.rules.countdown_s)
        await play.open_rooms()
        await play.follow()
        if not tournament.rules.is_sprint:
            await play.pass_over_the_offline(self.audience.is_online)
        elif tournament.is_past_limit(self._clock.now()):
            await play.end_rooms()
        else:
            return
        if tournament.is_past_limit(self._clock.now(), by_ms=LONGEST_OVERTIME_MS):
            for games in tournament.games_in_play().values():
                play.abandon(games)
        if not tournament.games_in_play():
            await self._end_round()

    async def _end_round(self) -> None:
        tournament = self.tournament
        if not tournament.rules.is_sprint:
            tournament.rounds_ended = tournament.round
            await self.rescore()
        if tournament.has_round_left:
            rested = tournament.end_round(self._clock.now())
            self.write(self._unsealed(), queries.saved_entries(tournament.id, rested))
            self.save()
        else:
            await self.conclude(None)

    def _deal_to(self, entry: Entry, number: int) -> None:
        game = self.tournament.give_sprint_deal(entry, number)
        with suppress(RefusedError):  # the server is full, and the next tick tries again
            self.play.open_room([game])
        if not game.is_open:
            self.write(queries.saved_games(self.tournament.id, [game]))

    def _unsealed(self) -> Statement:
        return unsealed(seal_key(self.tournament.id, self.tournament.round))

    def _start_clock(self, reading: int) -> None:
        tournament, now = self.tournament, self._clock.now()
        tournament.start_clock(reading, now)
        if tournament.is_in_sprint:
            end = now + tournament.limit_ms - reading
            self._sprint_end = self._clock.call_at(end, self._end_sprint)

    def _end_sprint(self) -> None:
        """By a timer of its own, since the loop may be in the middle of a long turn."""
        tournament, now = self.tournament, self._clock.now()
        if tournament.is_in_sprint:
            if not tournament.is_past_limit(now):  # the timer is a little early
                tournament.start_clock(tournament.limit_ms, now)
            self.play.stop_everybody()
            self.wake()

    async def _rank(self) -> None:
        tournament = self.tournament
        is_undecided = tournament.is_in_round and tournament.rounds_ended < tournament.round
        projected = await projected_table(tournament) if is_undecided else None
        table = await table_of(tournament)
        if await self.verdicts.refresh():  # so that no table is shown with a held result in it
            await self.rescore()
            return
        if len(table.rows) < len(tournament.entries):  # they have joined meanwhile
            for entry in tournament.entries.values():
                table.add_newcomer(entry)
        self.standings = Standings(tournament, table, projected)

    def _next_turn_at(self) -> int:
        tournament, tick = self.tournament, self._turn_began_at + TICK_MS
        if tournament.phase is Stage.SCHEDULED:
            return min(tick, self._clock.now() + tournament.decided_at - self._clock.wall())
        if tournament.phase is Stage.BREAK and tournament.clock:
            return min(tick, tournament.clock.moment_of(tournament.limit_ms) or tick)
        return tick
