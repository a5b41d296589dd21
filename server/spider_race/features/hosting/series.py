"""A room's series as a table: each player's points, and their place in every race."""

import sys
from collections import defaultdict
from collections.abc import AsyncIterator, Iterable

from spider_race.race.ranking import Series
from spider_race.rooms.keeper import keeper_of
from spider_race.runtime.slices import in_slices
from spider_race.store.database import Database
from spider_race.store.names import Names
from spider_race.store.paging import in_pages

_PLACES = """
    SELECT number, position, player, place, counts FROM results
    WHERE room = $1 AND ended_at IS NOT NULL
"""


async def series_table(
    database: Database, names: Names, room_id: str
) -> tuple[list[str], AsyncIterator[list[object]]]:
    """Returns the headings and the rows, without uncounted results and removed players."""
    places: defaultdict[int, dict[str, int]] = defaultdict(dict)  # by the race's number
    async for row in in_pages(database, _PLACES, ("number", "position"), room_id):
        of_that_race = places[row["number"]]
        if row["counts"]:
            of_that_race[sys.intern(row["player"])] = row["place"]
    players = dict.fromkeys(player for race in places.values() for player in race)
    named = await names.in_place(keeper_of(room_id) or room_id, players)
    removed = {player for player in players if named[player].name_state == "removed"}
    series = Series()
    async for race in in_slices(places.values(), bulk=True):
        series.add_race(race, removed)
    rows: Iterable[list[object]] = (
        [named[player].numbered, series.points[player], *(r.get(player) for r in places.values())]
        for player in sorted(players, key=lambda player: -series.points[player])
        if player not in removed
    )
    headings = ["name", "points", *(f"place_in_race_{number}" for number in places)]
    return headings, in_slices(rows, bulk=True)
