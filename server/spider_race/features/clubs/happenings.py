"""Lists the rooms and tournaments opened for a club, and its tournaments' winners."""

from msgspec import Struct, convert

from spider_race.features.tournaments import listings
from spider_race.features.tournaments.listings import TournamentListing
from spider_race.protocol.answers import Named
from spider_race.runtime.clock import DAY_MS
from spider_race.store.database import Database, Statement, statement
from spider_race.store.names import Names

ROOMS_SHOWN = 5
WINNERS_SHOWN = 30
_IDLE_ROOM_MS = 3_600_000
_KEPT_MS = 7 * DAY_MS

_ROOMS = f"""
    SELECT rooms.id, invite, suits, host,
           (SELECT count(*) FROM seats WHERE seats.room = rooms.id) AS seated
    FROM club_rooms JOIN rooms ON rooms.id = club_rooms.room
    JOIN races ON races.room = rooms.id AND number = race_number
    WHERE club = $1 AND NOT locked AND (phase = 'running' OR races.changed_at >= $2)
    AND EXISTS (SELECT 1 FROM club_members WHERE club = $1 AND player = host AND left_at IS NULL)
    ORDER BY opened_at DESC LIMIT {ROOMS_SHOWN}
"""


class ClubRoom(Struct):
    id: str
    invite: str
    suits: int
    host: Named
    seated: int


class ClubTournament(Struct):
    listing: TournamentListing
    invite: str


class Happenings(Struct):
    rooms: list[ClubRoom]
    tournaments: list[ClubTournament]


class CupWinner(Named):
    tournament: str
    title: str
    ended_at: int
    player: str


def add_room(club_id: str, room_id: str, wall: int) -> list[Statement]:
    add = "INSERT INTO club_rooms (club, room, opened_at) VALUES ($1, $2, $3)"
    delete_old = "DELETE FROM club_rooms WHERE club = $1 AND opened_at < $2"
    return [statement(delete_old, club_id, wall - _KEPT_MS), statement(add, club_id, room_id, wall)]


async def happenings_in(database: Database, names: Names, club_id: str, wall: int) -> Happenings:
    rooms = await database.fetch(_ROOMS, club_id, wall - _IDLE_ROOM_MS)
    hosts = await names.in_place(club_id, (row["host"] for row in rooms))
    tournaments = await listings.of_club(database, names.words, club_id)
    return Happenings(
        [convert(dict(row) | {"host": hosts[row["host"]]._asdict()}, ClubRoom) for row in rooms],
        [ClubTournament(*each) for each in tournaments],
    )


async def winners_in(database: Database, names: Names, club_id: str) -> list[CupWinner]:
    """Returns the latest winners, each named as in the tournament that they won."""
    winners = []
    for won in await listings.winners_of_club(database, club_id, WINNERS_SHOWN):
        (name,) = (await names.in_place(won.id, [won.player])).values()
        screened = won._replace(title=names.words.screen_title(won.title))
        winners.append(CupWinner(*screened, **name._asdict()))
    return winners
