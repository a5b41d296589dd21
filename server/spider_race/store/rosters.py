"""Stores who has joined each place, in order. A place is a room, tournament, club or daily."""

from collections.abc import Sequence

from spider_race.race.names import RefusedWords
from spider_race.race.roster import Roster
from spider_race.runtime.slices import in_slices
from spider_race.store.database import Database, Statement, fetch_by, statement
from spider_race.store.players import player_in

# A marked name is nobody's namesake, or the others' numbers would tell what it is.
_JOIN = """
    INSERT INTO rosters (place, player, position, mark, look)
    SELECT CAST($1 AS TEXT), id, CAST($3 AS BIGINT), CAST($4 AS TEXT),
           CASE WHEN CAST($4 AS TEXT) IS NULL THEN look END
    FROM players WHERE id = $2
    ON CONFLICT (player, place) DO UPDATE SET mark = excluded.mark, look = excluded.look
"""
_LEAVE = "DELETE FROM rosters WHERE place = $1 AND player = $2"
_LOAD = """
    SELECT place, position, mark, id, name, banned, deleted FROM rosters
    JOIN players ON id = player WHERE place IN ({ids}) ORDER BY position
"""


def join_roster(place: str, player: str, position: int) -> Statement:
    """Adds the player to the roster. One who is in it already keeps their position."""
    return statement(_JOIN, place, player, position, None)


def leave_roster(place: str, player: str) -> Statement:
    return statement(_LEAVE, place, player)


def delete_roster(place: str) -> Statement:
    return statement("DELETE FROM rosters WHERE place = $1", place)


def save_roster(roster: Roster) -> list[Statement]:
    """Returns the statements for what has changed since the last call."""
    changed, roster.unsaved = roster.unsaved, {}
    place, positions = roster.place, roster.positions
    rows = [
        (place, each, positions[each], roster.marks.get(each))
        for each in changed
        if each in positions
    ]
    left = [(place, each) for each in changed if each not in positions]
    return [Statement(_LEAVE, [*left]), Statement(_JOIN, [*rows])] if changed else []


async def load_rosters(
    database: Database, words: RefusedWords, places: Sequence[str]
) -> dict[str, Roster]:
    rosters = {place: Roster(place, words) for place in places}
    for place, rows in (await fetch_by(database, "place", _LOAD, list(rosters))).items():
        roster = rosters[place]
        async for row in in_slices(rows):
            if row["mark"]:
                roster.marks[row["id"]] = row["mark"]
            roster.add(player_in(row), row["position"])
    return rosters
