"""Ratings, and how each came about."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from msgspec import Struct

from spider_race.features.ratings.rating import ESTABLISHED_AFTER, Rating, rated
from spider_race.runtime.slices import in_slices
from spider_race.store.database import (
    Computed,
    Database,
    Row,
    Statement,
    holes,
    statement,
)
from spider_race.store.exports import Section

LADDER_LENGTH = 100

# As a change and not as a value, since another node may be finishing a race of the same player.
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
_RATINGS = "SELECT * FROM ratings WHERE player IN ({ids})"
_CHANGES = """
    SELECT player, number, mu, (
        SELECT mu FROM rating_history earlier
        WHERE player = own.player AND suits = own.suits AND number = own.number - 1
    ) AS mu_before
    FROM rating_history own
    WHERE race = $1 AND player IN (SELECT player FROM entrants WHERE race = $1)
"""
_LADDER = f"""
    SELECT ratings.*, name FROM ratings JOIN players ON players.id = player
    WHERE suits = $1 AND races >= {ESTABLISHED_AFTER} AND NOT banned
    ORDER BY mu DESC LIMIT {LADDER_LENGTH}
"""


class RatingChange(Struct):
    player: str
    before: int
    after: int
    provisional: bool


class Rung(Struct):
    player: str
    name: str
    rating: int
    races: int


def changed_ratings(race_id: str, suits: int, places: Mapping[str, int]) -> Computed:
    def changes(rows: Sequence[Row]) -> list[Statement]:
        before, statements = _by_player(rows, suits), []
        for player, new in rated(before, places).items():
            old = before[player]
            change = new.mu - old.mu, new.sigma / old.sigma
            statements.append(statement(_CHANGE, player, suits, new.mu, new.sigma, *change))
            statements.append(statement(_NOTE, player, suits, race_id))
        return statements

    return Computed(statement(_RATINGS.format(ids=holes(len(places))), *places), changes)


def forgotten_ratings(player: str) -> list[Statement]:
    tables = ("ratings", "rating_history")
    return [statement(f"DELETE FROM {table} WHERE player = $1", player) for table in tables]


async def ratings_of(database: Database, player: str) -> dict[int, Rating]:
    rows = await database.fetch("SELECT * FROM ratings WHERE player = $1 ORDER BY suits", player)
    return {row["suits"]: _rating(row) for row in rows}


async def ratings_in(
    database: Database, suits: int, players: Sequence[str]
) -> defaultdict[str, Rating]:
    rows = await database.fetch(_RATINGS.format(ids=holes(len(players))), *players)
    return _by_player(rows, suits)


async def history_of(database: Database, player: str) -> dict[int, list[int]]:
    """By suits, the points before the first race and after each."""
    sql = "SELECT suits, mu FROM rating_history WHERE player = $1 ORDER BY suits, number"
    history: dict[int, list[int]] = {}
    async for row in in_slices(await database.fetch(sql, player)):
        history.setdefault(row["suits"], [Rating().points]).append(Rating(row["mu"]).points)
    return history


async def changes_in(database: Database, race_id: str) -> list[RatingChange]:
    return [
        RatingChange(
            row["player"],
            before=(Rating() if row["mu_before"] is None else Rating(row["mu_before"])).points,
            after=Rating(row["mu"]).points,
            provisional=Rating(races=row["number"]).is_provisional,
        )
        for row in await database.fetch(_CHANGES, race_id)
    ]


async def ladder(database: Database, suits: int) -> list[Rung]:
    rows = await database.fetch(_LADDER, suits)
    return [Rung(row["player"], row["name"], _rating(row).points, row["races"]) for row in rows]


def _by_player(rows: Sequence[Row], suits: int) -> defaultdict[str, Rating]:
    """Who has no rating in that mode yet gets a newcomer's."""
    return defaultdict(Rating, {r["player"]: _rating(r) for r in rows if r["suits"] == suits})


def _rating(row: Row) -> Rating:
    return Rating(row["mu"], row["sigma"], row["races"])


RATINGS = Section("SELECT suits, mu, sigma, races FROM ratings WHERE player = $1", key=("suits",))
HISTORY = Section(
    "SELECT race, suits, number, mu FROM rating_history WHERE player = $1", key=("race",)
)
