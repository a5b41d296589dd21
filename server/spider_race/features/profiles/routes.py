from typing import Annotated

from aiohttp import web
from msgspec import Meta, Struct

from spider_race.features.accounts.names import own_view
from spider_race.features.daily.days import day_at
from spider_race.features.profiles import progress
from spider_race.features.profiles.service import OwnData, Profile, Profiles
from spider_race.features.profiles.tallies import Tallies
from spider_race.features.solo.service import Solo
from spider_race.protocol.answers import PlayerView
from spider_race.race.names import Player, RefusedWords
from spider_race.runtime.clock import Clock
from spider_race.store.database import Database
from spider_race.web.downloads import Download
from spider_race.web.identity import Identity
from spider_race.web.routes import Routes

routes = Routes()
routes.plain_page("/p/{player_id}", "/me")


class Month(Struct):
    month: Annotated[str, Meta(pattern=r"^([0-9]{4}-[0-9]{2})?$")] = ""


class Dailies(Struct):
    today: str
    month: str
    dailies: list[progress.PlayedDaily]


class OwnBest(Struct):
    best: progress.PersonalBest | None


class Caller(Struct):
    player: PlayerView | None
    practising: list[int]  # the suit modes in which they have an unfinished practice game


@routes.guarded_by(None).get("/me")
async def show_me(
    solo: Solo,
    words: RefusedWords,
    identity: Identity,
    request: web.Request,
    response: web.Response,
    player: Player | None,
) -> Caller:
    """The calling `player`, or null."""
    if player is None:
        return Caller(None, [])
    await identity.renew(request, response)
    return Caller(own_view(player, words), list(await solo.practice_rooms(player)))


@routes.get("/players/{player_id}")
async def show_player(profiles: Profiles, player_id: str) -> Profile:
    """A player's name, ratings and latest races."""
    return await profiles.page_of(player_id)


@routes.get("/players/{player_id}/dailies", public=False)
async def list_dailies(database: Database, clock: Clock, player_id: str, query: Month) -> Dailies:
    today = day_at(clock.wall())
    month = query.month or today[:7]
    return Dailies(today, month, await progress.dailies_in(database, player_id, month))


@routes.get("/me/best/{suits}", public=False)
async def show_my_best(database: Database, tallies: Tallies, player: Player, suits: int) -> OwnBest:
    return OwnBest(await progress.best_of(database, player.id, await tallies.of(player.id), suits))


@routes.get("/me/data")
async def download_my_data(profiles: Profiles, player: Player) -> Download[OwnData]:
    """All that is stored about the caller."""
    return Download(profiles.all_about(player), "spider-race-me.json")
