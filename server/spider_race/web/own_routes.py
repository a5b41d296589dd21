"""HTTP routes by which a player looks after their own identity."""

from aiohttp import web

from spider_race.live.node import Node
from spider_race.live.transfers import LIFETIME_MS
from spider_race.protocol.bodies import Name
from spider_race.web.answers import API, answer, body_of
from spider_race.web.identity import COOKIE, caller, known_caller


def own_routes(node: Node) -> web.RouteTableDef:
    routes = web.RouteTableDef()

    @routes.get(f"{API}/me")
    async def show_caller(request: web.Request) -> web.Response:
        run = node.run
        player = await caller(request, run.players)
        practising = list(await run.solo.practice_rooms(player)) if player else []
        return answer({"player": player and player._asdict(), "practising": practising})

    @routes.post(f"{API}/me")
    async def rename_caller(request: web.Request) -> web.Response:
        run = node.run
        player = await known_caller(request, run.players)
        player = run.players.rename(player, (await body_of(request, Name)).name)
        await run.journal.settled()
        return answer({"player": player._asdict()})

    @routes.post(f"{API}/me/transfer")
    async def offer_transfer(request: web.Request) -> web.Response:
        run = node.run
        code = run.transfers.offer((await known_caller(request, run.players)).id)
        return answer({"code": code, "expires_in_s": LIFETIME_MS // 1000})

    @routes.get(f"{API}/me/data")
    async def download_data(request: web.Request) -> web.Response:
        run = node.run
        response = answer(await run.profiles.all_about(await known_caller(request, run.players)))
        response.headers["Content-Disposition"] = 'attachment; filename="spider-race-me.json"'
        return response

    @routes.post(f"{API}/me/delete")
    async def delete_caller(request: web.Request) -> web.Response:
        run = node.run
        await run.players.delete(await known_caller(request, run.players))
        await run.journal.settled()
        response = answer({"player": None})
        response.del_cookie(COOKIE)
        return response

    return routes
