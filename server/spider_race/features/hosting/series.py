"""A room's series as a table: each player's points, and their place in every race."""

import sys
from collections import defaultdict
from collections.abc import AsyncIterator, Iterable

from spider_race.protocol.twins import Twins
from spider_race.race.ranking import Series
from spider_race.race.seating import HIDDEN_NAME
from spider_race.runtime.slices import in_slices
from spider_race.store.database import Database
from spider_race.store.paging import in_pages

_PLACES = """
    SELECT number, position, player, name, place,
           player IN (SELECT player FROM hidden_names WHERE room = $1) AS hidden FROM races
    JOIN entrants ON entrants.race = races.id JOIN players ON players.id = player
    WHERE room = $1 AND phase = 'finished'
    AND player NOT IN (SELECT player FROM kicks WHERE room = $1)
"""


async def series_table(
    database: Database, room_id: str
) -> tuple[list[str], AsyncIterator[list[object]]]:
    """The headings and the rows. Players whom the host has removed are left out."""
    names: dict[str, str] = {}
    places: defaultdict[int, dict[str, int]] = defaultdict(dict)  # by the race's number
    async for row in in_pages(database, _PLACES, ("number", "position"), room_id):
        names[row["player"]] = HIDDEN_NAME if row["hidden"] else row["name"]
        places[row["number"]][sys.intern(row["player"])] = row["place"]
    series, twins = Series(), Twins()
    async for race in in_slices(places.values(), bulk=True):
        series.add_race(race)
    async for name in in_slices(names.values(), bulk=True):
        twins.count(name)
    names = {
        player: twins.numbered(name) async for player, name in in_slices(names.items(), bulk=True)
    }
    rows: Iterable[list[object]] = (
        [names[player], series.points[player], *(race.get(player) for race in places.values())]
        for player in sorted(names, key=lambda player: -series.points[player])
    )
    headings = ["name", "points", *(f"place_in_race_{number}" for number in places)]
    return headings, in_slices(rows, bulk=True)
