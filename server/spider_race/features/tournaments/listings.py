"""Lists of tournaments, read without loading any."""

from typing import NamedTuple

from msgspec import Struct

from spider_race.features.tournaments.queries import rules_in
from spider_race.features.tournaments.rules import Format, Repeat
from spider_race.features.tournaments.tournament import Stage
from spider_race.race.names import RefusedWords
from spider_race.store.database import Database, Row

MOST_LISTED = 30
MOST_PLACES = 20
# A tournament with no start time is listed for this long, while its host is likely to be there.
_WAITING_LISTED_MS = 3_600_000

_COUNT = """
    (SELECT count(*) FROM tournament_entrants AS everybody
     JOIN player_states ON player_states.id = everybody.player AND NOT banned
     WHERE everybody.tournament = found.id AND everybody.status NOT IN ('removed', 'hosting')
     AND (ended_at IS NULL OR everybody.place IS NOT NULL)) AS entrant_count
"""
_SOONEST_FIRST = "ORDER BY phase = 'scheduled', coalesce(starts_at, announced_at)"
_LISTED = f"""
    SELECT *, {_COUNT} FROM (
        SELECT * FROM tournaments WHERE listed AND ended_at IS NULL
        AND NOT (SELECT banned FROM player_states WHERE id = host)
        AND (phase <> 'scheduled' OR starts_at IS NOT NULL OR announced_at >= $1)
        {_SOONEST_FIRST} LIMIT {MOST_LISTED}
    ) AS found {_SOONEST_FIRST}
"""
_THEIRS = """
    ended_at IS NULL AND id IN (
        SELECT id FROM tournaments WHERE host = $1 UNION ALL
        SELECT tournament FROM tournament_entrants
        WHERE player = $1 AND status IN ('active', 'resting')
    )
"""
_OWN = f"""
    SELECT *, {_COUNT} FROM tournaments AS found WHERE {_THEIRS}
    {_SOONEST_FIRST} LIMIT {MOST_LISTED}
"""
_HOSTED_BEFORE = f"""
    SELECT *, {_COUNT} FROM (
        SELECT * FROM tournaments WHERE host = $1 AND phase = 'finished'
        ORDER BY ended_at DESC LIMIT {MOST_PLACES}
    ) AS found ORDER BY ended_at DESC
"""
_PLACES = f"""
    SELECT *, {_COUNT} FROM (
        SELECT id, rules, listed, club, ended_at, place, points FROM tournament_entrants
        JOIN tournaments ON id = tournament
        WHERE player = $1 AND status <> 'removed' AND place IS NOT NULL
        AND NOT (SELECT banned FROM player_states WHERE id = $1)
        ORDER BY ended_at DESC LIMIT {MOST_PLACES}
    ) AS found ORDER BY ended_at DESC
"""
_OF_A_CLUB = f"""
    SELECT *, {_COUNT} FROM tournaments AS found WHERE club = $1 AND ended_at IS NULL
    {_SOONEST_FIRST} LIMIT {MOST_LISTED}
"""
_WINNERS = """
    SELECT latest.id, rules, latest.ended_at, player FROM (
        SELECT * FROM tournaments WHERE club = $1 AND phase = 'finished' AND ended_at IS NOT NULL
        ORDER BY ended_at DESC LIMIT $2
    ) AS latest
    JOIN tournament_entrants ON tournament = latest.id AND place = 1 AND points > 0
    ORDER BY latest.ended_at DESC, position LIMIT $2
"""
_BY_INVITE = (
    "SELECT id FROM tournaments WHERE invite = $1 ORDER BY ended_at DESC NULLS FIRST LIMIT 1"
)


class TournamentListing(Struct):
    id: str
    name: str
    format: Format
    suits: int
    phase: Stage
    starts_at: int | None  # Unix time
    ended_at: int | None
    repeat: Repeat | None
    entrants: int
    host: str


class TournamentPlace(Struct):
    id: str | None  # null for others if it is unlisted, since the id would let them watch
    name: str
    ended_at: int
    place: int
    points: int
    entrants: int


class Winner(NamedTuple):
    id: str  # of the tournament
    title: str  # not yet screened for refused words
    ended_at: int
    player: str


async def listed(database: Database, words: RefusedWords, wall: int) -> list[TournamentListing]:
    rows = await database.fetch(_LISTED, wall - _WAITING_LISTED_MS)
    return [_listing_in(row, words) for row in rows]


async def own(database: Database, words: RefusedWords, player: str) -> list[TournamentListing]:
    """Returns the unended tournaments that the player hosts or has entered."""
    return [_listing_in(row, words) for row in await database.fetch(_OWN, player)]


async def of_club(
    database: Database, words: RefusedWords, club: str
) -> list[tuple[TournamentListing, str]]:
    """Returns the club's unended tournaments, each with its invite."""
    return [
        (_listing_in(row, words), row["invite"]) for row in await database.fetch(_OF_A_CLUB, club)
    ]


async def winners_of_club(database: Database, club_id: str, most: int) -> list[Winner]:
    """Returns the winners of the club's latest tournaments, the newest first."""
    return [
        Winner(row["id"], rules_in(row).name, row["ended_at"], row["player"])
        for row in await database.fetch(_WINNERS, club_id, most)
    ]


async def hosted_before(
    database: Database, words: RefusedWords, player: str
) -> list[TournamentListing]:
    return [_listing_in(row, words) for row in await database.fetch(_HOSTED_BEFORE, player)]


async def places_of(
    database: Database, words: RefusedWords, player: str, viewer: str | None
) -> list[TournamentPlace]:
    return [
        TournamentPlace(
            id=row["id"] if row["listed"] or viewer == player else None,
            name=words.screen_title(rules_in(row).name),
            ended_at=row["ended_at"],
            place=row["place"],
            points=row["points"],
            entrants=row["entrant_count"],
        )
        for row in await database.fetch(_PLACES, player)
        if row["club"] is None or viewer == player
    ]


async def id_by_invite(database: Database, invite: str) -> str | None:
    """A series shares its invite, so this returns its unended tournament, or else its last."""
    rows = await database.fetch(_BY_INVITE, invite)
    return rows[0]["id"] if rows else None


def _listing_in(row: Row, words: RefusedWords) -> TournamentListing:
    rules = rules_in(row)
    return TournamentListing(
        id=row["id"],
        name=words.screen_title(rules.name),
        format=rules.format,
        suits=rules.suits,
        phase=Stage(row["phase"]),
        starts_at=row["starts_at"],
        ended_at=row["ended_at"],
        repeat=rules.repeat,
        entrants=row["entrant_count"],
        host=row["host"],
    )
