"""What only a tournament's host can ask of it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial

from spider_race.cluster.rpc import Rpc
from spider_race.features.tournaments import queries
from spider_race.features.tournaments.live import LiveTournament
from spider_race.features.tournaments.refusals import TournamentRefusal
from spider_race.features.tournaments.registry import LiveTournaments
from spider_race.features.tournaments.tournament import Tournament
from spider_race.features.tournaments.views import LeaderBoard
from spider_race.protocol.parsing import Changes, changed
from spider_race.protocol.views import board_view
from spider_race.refusal import RefusedError
from spider_race.runtime.clock import Clock
from spider_race.runtime.ids import new_id, new_invite
from spider_race.runtime.single_flight import SingleFlight
from spider_race.store.transactions import Transactions

BOARDS_SHOWN = 4


@dataclass
class TournamentHosts:
    registry: LiveTournaments
    transactions: Transactions
    rpc: Rpc
    clock: Clock

    def __post_init__(self) -> None:
        self._rematches: SingleFlight[None] = SingleFlight()
        self.start = self.rpc.on_owner(self._start)
        self.change_rules = self.rpc.on_owner(self._change_rules)
        self.hold = self.rpc.on_owner(self._hold)
        self.call_time = self.rpc.on_owner(self._call_time)
        self.remove = self.rpc.on_owner(self._remove)
        self.hide_name = self.rpc.on_owner(self._hide_name)
        self.renew_invite = self.rpc.on_owner(self._renew_invite)
        self.cancel = self.rpc.on_owner(self._cancel)
        self.again = self.rpc.on_owner(self._again)
        self.boards = self.rpc.on_owner(self._boards)

    @asynccontextmanager
    async def _as_host(self, tournament_id: str, player: str) -> AsyncIterator[LiveTournament]:
        """Refuses anybody but the host, and publishes the block's change when it ends."""
        live = await self.registry.get(tournament_id)
        live.tournament.require_host(player)
        await live.catch_up()
        live.require_open()
        yield live
        await live.publish()

    async def _start(self, tournament_id: str, player: str) -> None:
        async with self._as_host(tournament_id, player) as live:
            live.tournament.require_may_start()
            live.begin_round()
        await live.await_deal(live.tournament.round)

    async def _change_rules(
        self, tournament_id: str, player: str, changes: Changes, only_this: bool
    ) -> None:
        async with self._as_host(tournament_id, player) as live:
            tournament = live.tournament
            if changes.get("name") == tournament.title != tournament.rules.name:
                del changes["name"]  # the form has sent back what stands in for a withheld name
            rules, usual = changed(tournament.rules, changes), tournament.series_rules
            if not (only_this and usual.repeat):
                usual = changed(usual, changes)
            tournament.change_rules(rules, usual, self.clock.wall())
            if not tournament.deals:
                live.write(queries.delete_deals(tournament_id))

    async def _hold(self, tournament_id: str, player: str, held: bool) -> None:
        async with self._as_host(tournament_id, player) as live:
            live.tournament.hold(held)

    async def _call_time(self, tournament_id: str, player: str) -> None:
        async with self._as_host(tournament_id, player) as live:
            live.tournament.call_time(self.clock.now())

    async def _remove(self, tournament_id: str, player: str, entrant: str) -> None:
        async with self._as_host(tournament_id, player) as live:
            entry = live.tournament.remove(entrant)
            live.tell_inboxes(entrant)
            live.write(queries.save_entries(tournament_id, [entry]))
            if game := entry.unfinished:
                live.play.remove(game)

    async def _hide_name(self, tournament_id: str, player: str, entrant: str, hidden: bool) -> None:
        async with self._as_host(tournament_id, player) as live:
            live.tournament.entry_of(entrant)  # refuses one who is not in it
            live.tournament.roster.hide_name(entrant, hidden)

    async def _renew_invite(self, tournament_id: str, player: str) -> None:
        async with self._as_host(tournament_id, player) as live:
            live.tournament.renew_invite(new_invite())

    async def _cancel(self, tournament_id: str, player: str, repeats: bool) -> None:
        async with self._as_host(tournament_id, player) as live:
            live.tournament.require_not_over()
            live.conclude("host", repeats=repeats)

    async def _again(self, tournament_id: str, player: str) -> tuple[str, str]:
        """Returns the next tournament's id and invite. Makes a rematch if there is no next one."""
        async with self._as_host(tournament_id, player) as live:
            tournament = live.tournament
            if tournament.next_id is None:
                await self._rematches.run(tournament_id, partial(self._add_rematch, tournament))
                live.tell_inboxes()
        assert tournament.next_id
        return tournament.next_id, tournament.invite

    async def _add_rematch(self, tournament: Tournament) -> None:
        rematch = tournament.rematch(new_id(), self.clock.wall())
        link = queries.link_to_next(tournament.id, rematch.id)
        inherit_club = queries.inherit_club(rematch.id, tournament.id)
        await self.transactions.commit(*queries.add_tournament(rematch), link, inherit_club)
        tournament.next_id = rematch.id

    async def _boards(self, tournament_id: str, player: str) -> list[LeaderBoard]:
        live = await self.registry.get(tournament_id)
        tournament, standings = live.tournament, live.standings
        tournament.require_host(player)
        if player in tournament.entries:
            raise RefusedError(TournamentRefusal.HOST_IS_ENTRANT)
        if not tournament.let_host_look():
            return []
        live.save()
        boards = []
        for row in (standings.projected or standings.table).rows[: 4 * BOARDS_SHOWN]:
            game = row.entry.game
            is_current = game and (tournament.rules.is_sprint or game.number == tournament.round)
            if game and is_current and (board := live.play.board_of(game)):
                about = standings.row_view(row), game.number, board.cleared, board.deals_left
                boards.append(LeaderBoard(*about, board_view(board)))
        await live.stored()
        return boards[:BOARDS_SHOWN]
