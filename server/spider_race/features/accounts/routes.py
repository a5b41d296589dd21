"""Becoming a player, and looking one up."""

from aiohttp import web

from spider_race.protocol.bodies import Name, Transfer
from spider_race.protocol.standings import Json
from spider_race.rooms.generation import Generation
from spider_race.store.players import Player
from spider_race.web.answers import answer
from spider_race.web.api import Routes
from spider_race.web.identity import remember
from spider_race.web.limits import Allowance

routes = Routes()


@routes.post("/players", spends=Allowance.NEW_PLAYERS)
async def create_player(generation: Generation, request: web.Request, body: Name) -> web.Response:
    """Make a player. Gives `id`, `name` and `token`, and sets the cookie."""
    return _signed_in(request, *generation.players.create(body.name))


@routes.post("/transfer", spends=Allowance.WRONG_CODES)
async def redeem_transfer(
    generation: Generation, request: web.Request, body: Transfer
) -> web.Response:
    """Become the player who made this code. Gives `id`, `name` and a new `token`."""
    player = await generation.players.by_id(await generation.errands.redeem_transfer(body.code))
    return _signed_in(request, player, generation.players.another_token(player))


@routes.get("/players/{player_id}")
async def show_player(generation: Generation, player_id: str) -> Json:
    """A player's `name` and `ratings`."""
    return await generation.profiles.page_of(await generation.players.by_id(player_id))


def _signed_in(request: web.Request, player: Player, token: str) -> web.Response:
    response = answer({"id": player.id, "name": player.name, "token": token})
    remember(request, response, token)
    return response
