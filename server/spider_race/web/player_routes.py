"""HTTP routes about players."""

from aiohttp import web

from spider_race.live.node import Node
from spider_race.protocol.bodies import Name, Transfer
from spider_race.protocol.parsing import ID
from spider_race.store.players import Player
from spider_race.web.answers import API, answer, body_of
from spider_race.web.identity import remember


def player_routes(node: Node) -> web.RouteTableDef:
    routes = web.RouteTableDef()

    @routes.post(f"{API}/players")
    async def create_player(request: web.Request) -> web.Response:
        body = await body_of(request, Name)
        run = node.run
        player, token = run.players.create(body.name)
        await run.journal.settled()
        return _signed_in(request, player, token)

    @routes.post(f"{API}/transfer")
    async def redeem_transfer(request: web.Request) -> web.Response:
        code = (await body_of(request, Transfer)).code
        run = node.run
        player = await run.players.by_id(run.transfers.redeem(code))
        token = run.players.another_token(player)
        await run.journal.settled()
        return _signed_in(request, player, token)

    @routes.get(f"{API}/players/{{player:{ID}}}")
    async def show_player(request: web.Request) -> web.Response:
        run = node.run
        return answer(
            await run.profiles.page_of(await run.players.by_id(request.match_info["player"]))
        )

    return routes


def _signed_in(request: web.Request, player: Player, token: str) -> web.Response:
    response = answer({"id": player.id, "name": player.name, "token": token})
    remember(request, response, token)
    return response
