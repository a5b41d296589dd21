"""How a player looks after their own identity."""

from aiohttp import web

from spider_race.features.accounts.transfers import LIFETIME_MS
from spider_race.protocol.bodies import Name
from spider_race.race.standings import Json
from spider_race.rooms.run import Run
from spider_race.store.players import Player
from spider_race.web.answers import answer
from spider_race.web.api import Routes
from spider_race.web.identity import COOKIE, renew_cookie

routes = Routes()


@routes.get("/me")
async def show_me(run: Run, request: web.Request, player: Player | None) -> web.Response:
    """The calling `player`, or null."""
    practising = list(await run.solo.practice_rooms(player)) if player else []
    response = answer({"player": player and player._asdict(), "practising": practising})
    if player:
        renew_cookie(request, response)
    return response


@routes.post("/me")
async def rename_me(run: Run, player: Player, body: Name) -> Json:
    """Change the caller's name."""
    return {"player": (await run.players.rename(player, body.name))._asdict()}


@routes.post("/me/transfer")
async def offer_transfer(run: Run, player: Player) -> Json:
    """Make a `code` that carries the caller to another device."""
    code = await run.errands.offer_transfer(player.id)
    return {"code": code, "expires_in_s": LIFETIME_MS // 1000}


@routes.get("/me/data")
async def download_my_data(run: Run, player: Player) -> web.Response:
    """All that is stored about the caller."""
    response = answer(await run.profiles.all_about(player))
    response.headers["Content-Disposition"] = 'attachment; filename="spider-race-me.json"'
    return response


@routes.post("/me/delete")
async def delete_me(run: Run, player: Player) -> web.Response:
    """Delete the caller. Past races keep an anonymous entrant."""
    await run.players.delete(player)
    response = answer({"player": None})
    response.del_cookie(COOKIE)
    return response
