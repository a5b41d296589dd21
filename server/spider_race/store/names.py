"""Looks up what players are called. Only this and `rosters.py` read a name for showing it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from spider_race.race.names import MOST_NAMESAKES, Name, Player, RefusedWords, name_for
from spider_race.race.roster import Roster
from spider_race.store.database import Database, Row, fetch_by, holes
from spider_race.store.paging import PAGE_ROWS
from spider_race.store.players import load_players, player_in

_NAMESAKES = """
    SELECT 1 FROM rosters AS other WHERE other.place = own.place AND other.look = own.look
    AND (other.position, other.player) {side} (own.position, own.player)
"""
_EARLIER, _LATER = (_NAMESAKES.format(side=side) for side in "<>")
# Subqueries, since with a join PostgreSQL would read a large place's whole roster.
_OWN = "FROM rosters AS own WHERE own.player = players.id AND own.place = {place}"
_COLUMNS = f"""
    players.id, name, banned, deleted, (SELECT mark {_OWN}) AS mark, (
        SELECT (SELECT count(*) FROM ({_EARLIER} LIMIT {MOST_NAMESAKES}) AS few) + 1 {_OWN}
        AND (EXISTS ({_EARLIER}) OR EXISTS ({_LATER}))
    ) AS namesake
"""
_IN_PLACE = f"SELECT {_COLUMNS.format(place='$1')} FROM players WHERE id IN ({{ids}})"
# A ghost is called what its player is in the race that it was recorded in.
_GHOSTS = """
    SELECT race, id AS entrant, source AS player, coalesce(source_race, race) AS named_in
    FROM ghosts WHERE race IN ({ids}) AND source IS NOT NULL
"""
_PEOPLE = """
    SELECT race, player AS entrant, player, race AS named_in FROM entrants WHERE race IN ({ids})
"""
_IN_RACES = f"""
    SELECT asked.race, entrant, {_COLUMNS.format(place="coalesce(keeper, rooms.id)")}
    FROM ({{asked}}) AS asked JOIN players ON players.id = asked.player
    JOIN races ON races.id = named_in JOIN rooms ON rooms.id = races.room
"""
_OF_GHOSTS = _IN_RACES.format(asked=_GHOSTS)
_OF_EVERYBODY = _IN_RACES.format(asked=f"{_PEOPLE} UNION ALL {_GHOSTS}")
_MARKED_BESIDE = """
    SELECT player FROM rosters AS theirs WHERE mark IS NOT NULL AND player IN ({ids})
    AND EXISTS (SELECT 1 FROM rosters WHERE player = $1 AND place = theirs.place)
"""


@dataclass
class Names:
    database: Database
    words: RefusedWords

    async def in_place(self, place: str, players: Iterable[str]) -> dict[str, Name]:
        rows = await self._fetch(_IN_PLACE, place, players)
        return {row["id"]: self.words.screen(_name_in(row)) for row in rows}

    async def in_race(self, race_id: str) -> dict[str, Name]:
        """Returns the names of the race's people and recorded ghosts, by entrant."""
        rows = await self.database.fetch(_OF_EVERYBODY.format(ids="$1"), race_id)
        return {row["entrant"]: self.words.screen(_name_in(row)) for row in rows}

    async def among(self, players: Sequence[str]) -> dict[str, Name]:
        """Returns names for a list with no roster. Namesakes are numbered in the order given."""
        found = await load_players(self.database, players)
        return self.among_loaded([found[player] for player in players])

    def among_loaded(self, players: Sequence[Player]) -> dict[str, Name]:
        roster = Roster("", self.words)
        for player in players:
            roster.add(player)
        return {player.id: roster.name_of(player.id) for player in players}

    async def hidden_from(self, viewer: str, players: Iterable[str]) -> set[str]:
        """Returns the players whom a host has hidden or removed on a roster that has the viewer."""
        return {row["player"] for row in await self._fetch(_MARKED_BESIDE, viewer, players)}

    async def _fetch(self, sql: str, first: str, players: Iterable[str]) -> Sequence[Row]:
        ids, rows = list(set(players)), list[Row]()
        for start in range(0, len(ids), PAGE_ROWS):
            some = ids[start : start + PAGE_ROWS]
            rows += await self.database.fetch(sql.format(ids=holes(len(some), 2)), first, *some)
        return rows


async def load_ghost_names(
    database: Database, race_ids: Sequence[str]
) -> dict[str, dict[str, Name]]:
    """Returns names by race and ghost. The room screens them for refused words when shown."""
    found = await fetch_by(database, "race", _OF_GHOSTS, race_ids)
    return {race: {row["entrant"]: _name_in(row) for row in found[race]} for race in race_ids}


def _name_in(row: Row) -> Name:
    return name_for(player_in(row), row["mark"], row["namesake"])
