"""The order of a tournament's entrants at one moment."""

from collections.abc import Sequence
from operator import attrgetter

from msgspec import Struct

from spider_race.features.tournaments.entry import Entry
from spider_race.features.tournaments.scoring import Score, points_in_round
from spider_race.features.tournaments.tournament import Tournament
from spider_race.race.ranking import Ranking
from spider_race.runtime.slices import in_slices, share_the_loop


class Placed(Struct, gc=False):
    entry: Entry
    score: Score
    rank: tuple[int, ...]
    place: int = 0


class Table:
    """Those who share a place stand in the order of joining."""

    def __init__(self, *, in_sprint: bool) -> None:
        self.rows: list[Placed] = []
        self.by_player: dict[str, Placed] = {}
        self._in_sprint = in_sprint

    @classmethod
    async def of(cls, scores: Sequence[tuple[Entry, Score]], *, in_sprint: bool) -> "Table":
        table = cls(in_sprint=in_sprint)
        rows = [
            Placed(entry, score, score.rank(in_sprint=in_sprint))
            async for entry, score in in_slices(scores)
        ]
        rows.sort(key=attrgetter("rank"))
        ranking = Ranking(row.rank for row in rows)
        async for row in in_slices(rows):
            table._append(row, ranking.place(row.rank))
        return table

    def add_newcomer(self, entry: Entry) -> None:
        """Nobody has less than no score, so a newcomer goes last."""
        if entry.player not in self.by_player:
            rank = Score().rank(in_sprint=self._in_sprint)
            place = Ranking(row.rank for row in self.rows).place(rank)
            self._append(Placed(entry, Score(), rank), place)

    def _append(self, row: Placed, place: int) -> None:
        row.place = place
        self.rows.append(row)
        self.by_player[row.entry.player] = row


async def score_rounds(tournament: Tournament) -> None:
    """Work out the points of every round that has ended. One who was removed gives none."""
    entries = tournament.entrants
    scores = dict.fromkeys(entries, Score())
    for number in range(1, tournament.rounds_ended + 1):
        played = [(e, game) async for e in in_slices(entries) if (game := e.game_in(number))]
        points = points_in_round([game for _, game in played])
        async for (entry, game), earned in in_slices(zip(played, points, strict=True)):
            game.points = earned
            scores[entry] = scores[entry].plus_round(game, earned)
    for entry, score in scores.items():
        entry.banked = score


async def table_of(tournament: Tournament) -> Table:
    """A sprint's counts the deals being played. That of rounds counts only those that ended."""
    in_sprint = tournament.rules.is_sprint
    scores = [
        (e, e.banked.plus_sprint_deal(e.game) if in_sprint and e.game else e.banked)
        async for e in in_slices(tournament.entrants)
    ]
    return await Table.of(scores, in_sprint=in_sprint)


async def projected_table(tournament: Tournament) -> Table:
    """As it would be if the round ended now."""
    entries, number = tournament.entrants, tournament.round
    played = [(e, game) async for e in in_slices(entries) if (game := e.game_in(number))]
    points = points_in_round([game for _, game in played])
    await share_the_loop()
    scores = {entry: entry.banked for entry in entries}
    async for (entry, game), earned in in_slices(zip(played, points, strict=True)):
        scores[entry] = entry.banked.plus_round(game, earned)
    return await Table.of(list(scores.items()), in_sprint=False)
