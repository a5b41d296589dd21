"""What a member is shown of a club. A page has the top of each table, and their own row."""

from collections.abc import Sequence
from typing import TypeVar

from msgspec import Struct

from spider_race.features.clubs import queries
from spider_race.features.clubs.boards import Finisher
from spider_race.features.clubs.happenings import CupWinner, Happenings
from spider_race.features.clubs.scoring import Placed
from spider_race.features.clubs.seasons import Champion
from spider_race.features.daily.leaderboard import LeaderboardRow
from spider_race.protocol.answers import PlayerView
from spider_race.store.database import Database

Ranked = TypeVar("Ranked", bound=Finisher | Placed)

ROWS_SHOWN = 20


class SeasonRow(Struct):
    player: str
    name: str
    points: int
    place: int


class ClubSeason(Struct):
    month: str
    table: list[SeasonRow]


class ClubDaily(Struct):
    date: str
    leaderboard: list[LeaderboardRow]


class ClubPage(Struct):
    id: str
    name: str
    invite: str
    owner: str
    members: int
    first_month: str
    daily: ClubDaily
    played: int
    yet_to_play: list[PlayerView]  # the first of them
    season: ClubSeason
    champions: list[Champion]
    happenings: Happenings
    winners: list[CupWinner]


class OwnClub(Struct):
    id: str
    name: str
    members: int
    played: int  # that daily
    place: int | None  # the viewer's among them
    happenings: Happenings


def top_and_own(rows: Sequence[Ranked], player: str) -> list[Ranked]:
    return [*rows[:ROWS_SHOWN], *(row for row in rows[ROWS_SHOWN:] if row.player == player)]


async def season_view(database: Database, month: str, table: Sequence[Placed]) -> ClubSeason:
    names = await queries.names_of(database, [row.player for row in table])
    return ClubSeason(month, [SeasonRow(row.player, names[row.player], *row[1:]) for row in table])


async def players_view(database: Database, players: Sequence[str]) -> list[PlayerView]:
    names = await queries.names_of(database, players)
    return [PlayerView(player, names[player]) for player in players]
