from aiohttp import web
from msgspec import Struct

from spider_race.features.profiles.service import OwnData, Profile, Profiles
from spider_race.features.solo.service import Solo
from spider_race.protocol.answers import PlayerView
from spider_race.store.players import Player
from spider_race.web.downloads import Download
from spider_race.web.identity import Identity
from spider_race.web.routes import Routes

routes = Routes()
routes.plain_page("/p/{player_id}", "/me")


class Caller(Struct):
    player: PlayerView | None
    practising: list[int]  # the suit modes in which they have an unfinished practice game


@routes.guarded_by(None).get("/me")
async def show_me(
    solo: Solo,
    identity: Identity,
    request: web.Request,
    response: web.Response,
    player: Player | None,
) -> Caller:
    """The calling `player`, or null."""
    if player is None:
        return Caller(None, [])
    await identity.renew(request, response)
    return Caller(PlayerView(*player), list(await solo.practice_rooms(player)))


@routes.get("/players/{player_id}")
async def show_player(profiles: Profiles, player_id: str) -> Profile:
    """A player's name, ratings and latest races."""
    return await profiles.page_of(player_id)


@routes.get("/me/data")
async def download_my_data(profiles: Profiles, player: Player) -> Download[OwnData]:
    """All that is stored about the caller."""
    return Download(profiles.all_about(player), "spider-race-me.json")
