"""Ratings, and how each came about."""

from collections.abc import Sequence

from msgspec import Struct

from spider_race.features.ratings.rating import ESTABLISHED_AFTER, Rating, rated
from spider_race.race.race import Race
from spider_race.race.room import Room
from spider_race.store.database import Database, Row, Statement, fetch_by, statement

LADDER_LENGTH = 100

# As a change and not as a value, since another race of that player may have ended meanwhile.
_CHANGE = """
    INSERT INTO ratings (player, suits, mu, sigma, races)
    SELECT id, CAST($2 AS INTEGER), CAST($3 AS FLOAT), CAST($4 AS FLOAT), 1
    FROM players WHERE id = $1 AND NOT deleted
    ON CONFLICT (player, suits) DO UPDATE
    SET mu = ratings.mu + $5, sigma = ratings.sigma * $6, races = ratings.races + 1
"""
_NOTE = """
    INSERT INTO rating_history (player, suits, number, race, mu)
    SELECT player, suits, races, CAST($3 AS TEXT), mu FROM ratings WHERE player = $1 AND suits = $2
"""
_LADDER = f"""
    SELECT ratings.*, name FROM ratings JOIN players ON players.id = player
    WHERE suits = $1 AND races >= {ESTABLISHED_AFTER} AND NOT banned
    ORDER BY mu DESC LIMIT {LADDER_LENGTH}
"""


class Rung(Struct):
    player: str
    name: str
    rating: int
    races: int


def changed_ratings(race: Race) -> list[Statement]:
    statements, suits = [], race.options.suits
    for player, new in rated(race.ratings, race.final_places()).items():
        old = race.ratings[player]
        change = new.mu - old.mu, new.sigma / old.sigma
        statements.append(statement(_CHANGE, player, suits, new.mu, new.sigma, *change))
        statements.append(statement(_NOTE, player, suits, race.id))
    return statements


async def ratings_of(database: Database, player: str) -> dict[int, Rating]:
    rows = await database.fetch("SELECT * FROM ratings WHERE player = $1 ORDER BY suits", player)
    return {row["suits"]: _rating(row) for row in rows}


async def rating_of(database: Database, player: str, suits: int) -> Rating:
    return (await ratings_of(database, player)).get(suits, Rating())


async def load_ratings(database: Database, rooms: Sequence[Room]) -> None:
    """Tell each room's race how its players are rated."""
    wanted = [(room.race, p) for room in rooms for p in {*room.seating.seats, *room.race.entrants}]
    sql = "SELECT * FROM ratings WHERE player IN ({ids})"
    found = await fetch_by(database, "player", sql, [player for _, player in wanted])
    for race, player in wanted:
        own = (_rating(row) for row in found[player] if row["suits"] == race.options.suits)
        race.ratings[player] = next(own, Rating())


async def history_of(database: Database, player: str) -> dict[int, list[int]]:
    """By suits, the points before the first race and after each."""
    sql = "SELECT suits, mu FROM rating_history WHERE player = $1 ORDER BY suits, number"
    history: dict[int, list[int]] = {}
    for row in await database.fetch(sql, player):
        history.setdefault(row["suits"], [Rating().points]).append(Rating(row["mu"]).points)
    return history


async def ladder(database: Database, suits: int) -> list[Rung]:
    rows = await database.fetch(_LADDER, suits)
    return [Rung(row["player"], row["name"], _rating(row).points, row["races"]) for row in rows]


def _rating(row: Row) -> Rating:
    return Rating(row["mu"], row["sigma"], row["races"])
