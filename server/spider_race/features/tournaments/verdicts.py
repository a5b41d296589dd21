"""Brings holds and strikes from the store into a tournament's games in memory."""

from functools import reduce

from spider_race.features.tournaments import queries
from spider_race.features.tournaments.entry import Entry
from spider_race.features.tournaments.scoring import Score
from spider_race.features.tournaments.tournament import Tournament
from spider_race.store.database import Database
from spider_race.store.journal import Journal


class Verdicts:
    def __init__(self, tournament: Tournament, database: Database, journal: Journal) -> None:
        self.are_stale = True
        self._is_reading = False
        self._tournament = tournament
        self._database = database
        self._journal = journal
        self._known: dict[tuple[str, int], str] = {}

    @property
    def are_current(self) -> bool:
        return not (self.are_stale or self._is_reading)

    async def refresh(self) -> None:
        while self.are_stale:
            self.are_stale, self._is_reading, tournament = False, True, self._tournament
            await self._journal.settled()
            before = self._known
            self._known = await queries.held_games(self._database, tournament.id)
            for player in {player for (player, _), _reason in before.items() ^ self._known.items()}:
                if entry := tournament.entries.get(player) or tournament.removed.get(player):
                    await self._apply_to(entry)
                    tournament.version += 1
            self._is_reading = False

    async def _apply_to(self, entry: Entry) -> None:
        for game in entry.games:
            game.held = self._known.get((entry.player, game.number))
        while self._tournament.rules.is_sprint and (latest := entry.game):
            await self._journal.settled()
            games = await queries.games_of(self._database, self._tournament.id, entry.player)
            if entry.game is latest:  # or they have gone on to another deal meanwhile
                left = (game for game in games if game.number < latest.number)
                entry.banked = reduce(Score.plus_sprint_deal, left, Score())
                return
