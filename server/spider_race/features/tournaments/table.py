"""The order of a tournament's entrants at one moment."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from operator import attrgetter

from msgspec import Struct

from spider_race.features.tournaments.entry import Entry
from spider_race.features.tournaments.scoring import Score, points_in_round
from spider_race.features.tournaments.tournament import Tournament
from spider_race.race.ranking import Ranking
from spider_race.runtime.slices import in_slices

_NO_SCORE = Score()


class Placed(Struct, gc=False):
    entry: Entry
    score: Score
    rank: tuple[int, ...]
    place: int = 0


class Table:
    """Entrants by place. Those who share a place stand in the order of joining."""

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
        """Adds a row at the end, since no score is worse than a newcomer's."""
        if entry.player not in self.by_player:
            rank = Score().rank(in_sprint=self._in_sprint)
            place = Ranking(row.rank for row in self.rows).place(rank)
            self._append(Placed(entry, Score(), rank), place)

    def _append(self, row: Placed, place: int) -> None:
        row.place = place
        self.rows.append(row)
        self.by_player[row.entry.player] = row


@dataclass
class RoundScores:
    """What the rounds that have ended gave each entrant."""

    totals: dict[Entry, Score] = field(default_factory=dict)
    points: list[dict[Entry, int]] = field(default_factory=list)  # of each round

    def total_of(self, entry: Entry) -> Score:
        return self.totals.get(entry, _NO_SCORE)

    async def add_round(self, entries: Sequence[Entry], number: int) -> None:
        played = [(e, game) async for e in in_slices(entries) if (game := e.game_in(number))]
        earned = points_in_round([game for _, game in played])
        self.points.append({})
        async for (entry, game), points in in_slices(zip(played, earned, strict=True)):
            self.points[-1][entry] = points
            self.totals[entry] = self.total_of(entry).plus_round(game, points)


async def score_rounds(tournament: Tournament) -> RoundScores:
    """Scores the rounds that have ended. Beating an excluded entrant gives no point."""
    entries, rounds = tournament.entrants, RoundScores()
    for number in range(1, 1 + (0 if tournament.rules.is_sprint else tournament.rounds_ended)):
        await rounds.add_round(entries, number)
    return rounds


async def table_of(tournament: Tournament, rounds: RoundScores) -> Table:
    """Builds the table. It counts a sprint's deals in play, but only rounds that have ended."""
    in_sprint = tournament.rules.is_sprint
    scores = [
        (e, e.banked.plus_sprint_deal(e.game) if in_sprint and e.game else rounds.total_of(e))
        async for e in in_slices(tournament.entrants)
    ]
    return await Table.of(scores, in_sprint=in_sprint)


async def projected_table(tournament: Tournament, rounds: RoundScores) -> Table:
    """Builds the table as it would be if the round ended now."""
    projected = RoundScores(dict(rounds.totals))
    await projected.add_round(tournament.entrants, tournament.round)
    return await table_of(tournament, projected)
