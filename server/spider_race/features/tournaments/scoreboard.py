"""Works out a tournament's tables from its games, in slices, while the tournament moves on."""

import asyncio

from spider_race.features.tournaments.table import (
    RoundScores,
    Table,
    projected_table,
    score_rounds,
    table_of,
)
from spider_race.features.tournaments.tournament import Tournament
from spider_race.features.tournaments.verdicts import Verdicts
from spider_race.features.tournaments.views import Standings


class Scoreboard:
    def __init__(self, tournament: Tournament, verdicts: Verdicts) -> None:
        self.standings = Standings(tournament, Table(in_sprint=False), None, RoundScores())
        self._tournament = tournament
        self._verdicts = verdicts
        self._version: int | None = None  # of the tournament, when its rounds were last scored
        self._refreshing = asyncio.Lock()  # so that no older table replaces a newer one

    @property
    def is_current(self) -> bool:
        """Whether the table has every result that has ended, with its latest verdict."""
        return self._version == self._tournament.version and self._verdicts.are_current

    async def refresh(self) -> None:
        async with self._refreshing:
            tournament, rounds = self._tournament, self.standings.rounds
            if self.is_current and not self.standings.is_behind:
                return
            await self._verdicts.refresh()
            version = tournament.version
            if version != self._version:
                rounds = await score_rounds(tournament)
            is_undecided = tournament.is_in_round and tournament.rounds_ended < tournament.round
            projected = await projected_table(tournament, rounds) if is_undecided else None
            table = await table_of(tournament, rounds)
            if len(table.rows) < len(entrants := tournament.entrants):  # some joined meanwhile
                for entry in entrants:
                    table.add_newcomer(entry)
            self.standings, self._version = Standings(tournament, table, projected, rounds), version
