"""How a player looks after their own identity."""

from aiohttp import web

from spider_race.features.accounts.transfers import LIFETIME_MS
from spider_race.protocol.bodies import Name
from spider_race.protocol.standings import Json
from spider_race.rooms.generation import Generation
from spider_race.store.players import Player
from spider_race.web.answers import answer
from spider_race.web.api import Routes
from spider_race.web.identity import COOKIE, renew_cookie

routes = Routes()


@routes.get("/me")
async def show_me(
    generation: Generation, request: web.Request, player: Player | None
) -> web.Response:
    """The calling `player`, or null."""
    practising = list(await generation.solo.practice_rooms(player)) if player else []
    response = answer({"player": player and player._asdict(), "practising": practising})
    if player:
        renew_cookie(request, response)
    return response


@routes.post("/me")
async def rename_me(generation: Generation, player: Player, body: Name) -> Json:
    """Change the caller's name."""
    return {"player": (await generation.players.rename(player, body.name))._asdict()}


@routes.post("/me/transfer")
async def offer_transfer(generation: Generation, player: Player) -> Json:
    """Make a `code` that carries the caller to another device."""
    code = await generation.errands.offer_transfer(player.id)
    return {"code": code, "expires_in_s": LIFETIME_MS // 1000}


@routes.get("/me/data")
async def download_my_data(generation: Generation, player: Player) -> web.Response:
    """All that is stored about the caller."""
    response = answer(await generation.profiles.all_about(player))
    response.headers["Content-Disposition"] = 'attachment; filename="spider-race-me.json"'
    return response


@routes.post("/me/delete")
async def delete_me(generation: Generation, player: Player) -> web.Response:
    """Delete the caller. Past races keep an anonymous entrant."""
    await generation.players.delete(player)
    response = answer({"player": None})
    response.del_cookie(COOKIE)
    return response
