"""Ratings, and how each came about."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from msgspec import Struct

from spider_race.features.ratings.rating import ESTABLISHED_AFTER, Rating
from spider_race.protocol.answers import Named
from spider_race.store.database import (
    Database,
    Row,
    Statement,
    holes,
    statement,
)
from spider_race.store.exports import Section
from spider_race.store.names import Names

LADDER_LENGTH = 100
HISTORY_LENGTH = 100

_RATINGS = "SELECT * FROM ratings WHERE player IN ({ids})"
_CHANGES = """
    SELECT entry.*, races FROM results JOIN rating_history AS entry USING (race, player)
    JOIN ratings ON ratings.player = entry.player AND ratings.suits = entry.suits
    WHERE race = $1
"""
_HISTORY = f"""
    SELECT mu, gain, is_void FROM rating_history WHERE player = $1 AND suits = $2
    ORDER BY number DESC LIMIT {HISTORY_LENGTH}
"""
_LADDER = f"""
    SELECT ratings.*, (
        SELECT rated_at FROM rating_history
        WHERE player = ratings.player AND suits = $1 ORDER BY number LIMIT 1
    ) AS joined_at FROM ratings JOIN player_states ON player_states.id = player
    WHERE suits = $1 AND races >= {ESTABLISHED_AFTER} AND NOT banned
    ORDER BY mu DESC LIMIT {LADDER_LENGTH}
"""


class RatingChange(Struct):
    player: str
    before: int
    after: int
    provisional: bool
    is_earned: bool  # both really played
    is_void: bool


class Rung(Named):
    player: str
    rating: int
    races: int


def delete_ratings(player: str) -> list[Statement]:
    tables = ("ratings", "rating_history")
    return [statement(f"DELETE FROM {table} WHERE player = $1", player) for table in tables]


async def ratings_of(database: Database, player: str) -> dict[int, Rating]:
    rows = await database.fetch("SELECT * FROM ratings WHERE player = $1 ORDER BY suits", player)
    return {row["suits"]: _rating(row) for row in rows}


async def ratings_in(
    database: Database, suits: int, players: Sequence[str]
) -> defaultdict[str, Rating]:
    rows = await database.fetch(_RATINGS.format(ids=holes(len(players))), *players)
    return by_player(rows, suits)


async def history_of(database: Database, player: str, modes: Iterable[int]) -> dict[int, list[int]]:
    """Returns, by suits, the player's points before their latest races and after each."""
    history = {}
    for suits in modes:
        rows = (await database.fetch(_HISTORY, player, suits))[::-1]
        mus = [*(_mu_before(row) for row in rows[:1]), *(row["mu"] for row in rows)]
        history[suits] = [Rating(mu).points for mu in mus]
    return history


def _mu_before(entry: Row) -> float:
    return float(entry["mu"] - (0 if entry["is_void"] else entry["gain"]))


async def changes_in(database: Database, race_id: str) -> list[RatingChange]:
    return [
        RatingChange(
            row["player"],
            before=Rating(_mu_before(row)).points,
            after=Rating(row["mu"]).points,
            provisional=Rating(races=row["races"]).is_provisional,
            is_earned=bool(row["is_earned"]),
            is_void=bool(row["is_void"]),
        )
        for row in await database.fetch(_CHANGES, race_id)
    ]


async def ladder(database: Database, names: Names, suits: int) -> list[Rung]:
    rows = await database.fetch(_LADDER, suits)
    as_joined = sorted(rows, key=lambda row: (row["joined_at"] or 0, row["player"]))
    named = await names.among([row["player"] for row in as_joined])
    return [
        Rung(row["player"], _rating(row).points, row["races"], **named[row["player"]]._asdict())
        for row in rows
    ]


def by_player(rows: Sequence[Row], suits: int) -> defaultdict[str, Rating]:
    """Returns the ratings in that mode. A player who has none gets a newcomer's."""
    return defaultdict(Rating, {r["player"]: _rating(r) for r in rows if r["suits"] == suits})


def _rating(row: Row) -> Rating:
    return Rating(row["mu"], row["sigma"], row["races"])


RATINGS = Section("SELECT suits, mu, sigma, races FROM ratings WHERE player = $1", key=("suits",))
HISTORY = Section(
    "SELECT race, suits, number, mu, gain, is_void FROM rating_history WHERE player = $1",
    key=("race",),
    booleans=("is_void",),
)
