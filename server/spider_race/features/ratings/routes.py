from msgspec import Struct

from spider_race.features.ratings import queries
from spider_race.features.ratings.rating import ESTABLISHED_AFTER
from spider_race.store.database import Database
from spider_race.store.names import Names
from spider_race.web.routes import Routes

routes = Routes()
routes.plain_page("/ladder")


class Ladder(Struct):
    ladder: list[queries.Rung]
    established_after: int


@routes.get("/ladder/{suits}")
async def show_ladder(database: Database, names: Names, suits: int) -> Ladder:
    """The best of the established ratings."""
    return Ladder(await queries.ladder(database, names, suits), ESTABLISHED_AFTER)


class RatingChanges(Struct):
    changes: list[queries.RatingChange]


@routes.get("/races/{race_id}/ratings", public=False)
async def show_rating_changes(database: Database, race_id: str) -> RatingChanges:
    return RatingChanges(await queries.changes_in(database, race_id))
