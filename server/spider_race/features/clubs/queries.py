"""Clubs and their members."""

from collections.abc import Sequence

from msgspec import Struct, convert

from spider_race.features.clubs.refusals import ClubRefusal
from spider_race.features.clubs.scoring import start_of
from spider_race.features.daily.days import day_at
from spider_race.refusal import RefusedError
from spider_race.store.database import Database, Statement, fetch_by, statement
from spider_race.store.exports import Section

_THEIRS = "SELECT club FROM club_members WHERE player = $1 AND left_at IS NULL"
_CLUBS = f"SELECT * FROM clubs WHERE id IN ({_THEIRS})"
_MEMBERS = """
    SELECT player FROM club_members JOIN players ON players.id = player
    WHERE club = $1 AND left_at IS NULL AND NOT banned ORDER BY joined_at, player
"""
_CHANGED = "UPDATE clubs SET version = version + 1, past_version = past_version + 1"
_JOIN = "INSERT INTO club_members (club, player, joined_at) VALUES ($1, $2, $3)"
_MEMBERSHIP = "player = $1 AND left_at IS NULL AND club = coalesce($2, club)"
# To the member of longest standing. One who is banned comes last.
_PASS_ON = """
    UPDATE clubs SET owner = (
        SELECT player FROM club_members JOIN players ON players.id = player
        WHERE club = clubs.id AND left_at IS NULL ORDER BY banned, joined_at, player LIMIT 1
    )
    WHERE owner = $1 AND id = coalesce($2, id)
    AND id IN (SELECT club FROM club_members WHERE player = $1)
"""
_ITS_TABLES = ("club_rooms", "club_seasons", "club_members")

MEMBERSHIPS = Section(
    "SELECT club, name, joined_at, left_at, coalesce(owner = player, FALSE) AS owns "
    "FROM club_members JOIN clubs ON clubs.id = club WHERE player = $1",
    key=("club", "joined_at"),
    booleans=("owns",),
)


class Club(Struct):
    id: str
    name: str
    invite: str
    owner: str
    created_at: int
    version: int
    past_version: int


def new_club(club: Club) -> list[Statement]:
    sql = "INSERT INTO clubs (id, name, invite, owner, created_at) VALUES ($1, $2, $3, $4, $5)"
    about = club.id, club.name, club.invite, club.owner, club.created_at
    return [statement(sql, *about), *joined(club.id, club.owner, club.created_at)]


def saved_club(club: Club) -> Statement:
    sql = "UPDATE clubs SET name = $2, invite = $3, owner = $4 WHERE id = $1"
    return statement(sql, club.id, club.name, club.invite, club.owner)


def deleted_club(club_id: str) -> list[Statement]:
    """Its tournaments go on as their hosts' own."""
    return [
        *(statement(f"DELETE FROM {table} WHERE club = $1", club_id) for table in _ITS_TABLES),
        statement("UPDATE tournaments SET club = NULL WHERE club = $1", club_id),
        statement("DELETE FROM clubs WHERE id = $1", club_id),
    ]


def joined(club_id: str, player: str, wall: int) -> list[Statement]:
    return [
        statement(_JOIN, club_id, player, wall),
        statement(f"{_CHANGED} WHERE id = $1", club_id),
    ]


def left(player: str, club_id: str | None, wall: int) -> list[Statement]:
    """That club, or all of theirs. One that nobody is left in goes."""
    this_month = start_of(day_at(wall)[:7])
    forget = (
        "DELETE FROM club_members WHERE player = $1 AND left_at IS NOT NULL AND joined_at >= $2"
    )
    ownerless = "SELECT id FROM clubs WHERE owner IS NULL"
    return [
        changed_for(player, reaches_back=True),
        statement(
            f"UPDATE club_members SET left_at = $3 WHERE {_MEMBERSHIP}", player, club_id, wall
        ),
        passed_on(player, club_id),
        statement(forget, player, this_month),
        *(statement(f"DELETE FROM {table} WHERE club IN ({ownerless})") for table in _ITS_TABLES),
        statement("DELETE FROM clubs WHERE owner IS NULL"),
    ]


def passed_on(owner: str, club_id: str | None = None) -> Statement:
    return statement(_PASS_ON, owner, club_id)


def changed_for(player: str, *, reaches_back: bool) -> Statement:
    change = _CHANGED if reaches_back else "UPDATE clubs SET version = version + 1"
    return statement(f"{change} WHERE id IN ({_THEIRS})", player)


async def clubs_of(database: Database, player: str) -> list[Club]:
    rows = await database.fetch(f"{_CLUBS} ORDER BY created_at, id", player)
    return [convert(dict(row), Club) for row in rows]


async def own_club(database: Database, club_id: str, player: str) -> Club:
    """To a stranger it is as if there were none."""
    for row in await database.fetch(f"{_CLUBS} AND id = $2", player, club_id):
        return convert(dict(row), Club)
    raise RefusedError(ClubRefusal.NO_SUCH_CLUB)


async def club_by_invite(database: Database, invite: str) -> Club | None:
    rows = await database.fetch("SELECT * FROM clubs WHERE invite = $1", invite)
    return convert(dict(rows[0]), Club) if rows else None


async def members_of(database: Database, club_id: str) -> list[str]:
    """In the order of joining."""
    return [row["player"] for row in await database.fetch(_MEMBERS, club_id)]


async def names_of(database: Database, players: Sequence[str]) -> dict[str, str]:
    sql = "SELECT id, name FROM players WHERE id IN ({ids})"
    found = await fetch_by(database, "id", sql, list(set(players)))
    return {player: row["name"] for player, (row,) in found.items()}
