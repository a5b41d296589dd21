from msgspec import Struct

from spider_race.features.home import queries
from spider_race.features.tournaments import listings
from spider_race.race.kind import Kinds
from spider_race.race.names import Player
from spider_race.runtime.clock import Clock
from spider_race.store.database import Database
from spider_race.store.names import Names
from spider_race.web.routes import Routes

ROOMS_SHOWN_FOR_MS = 3_600_000

routes = Routes()
routes.plain_page("/", "/rules", "/learn")


class Games(Struct):
    games: list[queries.GameUnderWay]
    rooms: list[queries.RecentRoom]
    tournaments: list[listings.TournamentListing]  # those that the caller hosts or has entered


@routes.get("/me/games")
async def list_my_games(
    database: Database, kinds: Kinds, names: Names, clock: Clock, player: Player | None
) -> Games:
    """The rooms in which the caller has a race under way."""
    if player is None:
        return Games([], [], [])
    since = clock.wall() - ROOMS_SHOWN_FOR_MS
    return Games(
        await queries.games_of(database, kinds, names, player.id),
        await queries.recent_rooms_of(database, kinds, names, player.id, since),
        await listings.own(database, names.words, player.id),
    )
