"""HTTP routes about players."""

from aiohttp import web

from spider_race.live.node import Node
from spider_race.protocol.bodies import Name
from spider_race.protocol.parsing import ID
from spider_race.refusal import Refusal, RefusedError
from spider_race.web.answers import API, answer, body_of
from spider_race.web.identity import caller, known_caller, remember


def player_routes(node: Node) -> web.RouteTableDef:
    routes = web.RouteTableDef()

    @routes.post(f"{API}/players")
    async def create_player(request: web.Request) -> web.Response:
        body = await body_of(request, Name)
        run = node.run
        player, token = run.players.create(body.name)
        await run.journal.settled()
        response = answer({"id": player.id, "name": player.name, "token": token})
        remember(request, response, token)
        return response

    @routes.get(f"{API}/players/{{player:{ID}}}")
    async def show_player(request: web.Request) -> web.Response:
        player = await node.run.players.by_id(request.match_info["player"])
        if player is None:
            raise RefusedError(Refusal.NO_SUCH_PLAYER)
        return answer({"id": player.id, "name": player.name, "ratings": {}})

    @routes.get(f"{API}/me")
    async def show_caller(request: web.Request) -> web.Response:
        run = node.run
        player = await caller(request, run.players)
        if player is None:
            return answer({"player": None, "practising": []})
        practising = list(await run.practice.open_rooms(player))
        return answer({"player": player._asdict(), "practising": practising})

    @routes.post(f"{API}/me")
    async def rename_caller(request: web.Request) -> web.Response:
        run = node.run
        player = await known_caller(request, run.players)
        player = run.players.rename(player, (await body_of(request, Name)).name)
        run.rooms.rename(player)
        await run.journal.settled()
        return answer({"player": player._asdict()})

    return routes
