"""HTTP routes about single races."""

from aiohttp import web

from spider_race.live.node import Node
from spider_race.race.record import record_view
from spider_race.web.answers import API, ID, answer


def race_routes(node: Node) -> web.RouteTableDef:
    routes = web.RouteTableDef()

    @routes.get(f"{API}/races/{{race:{ID}}}")
    async def show_record(request: web.Request) -> web.Response:
        race, actions = await node.run.records.get(request.match_info["race"])
        return answer(record_view(race, actions))

    return routes
