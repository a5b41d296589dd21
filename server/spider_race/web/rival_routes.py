"""HTTP routes that find somebody to race: a stranger or a ghost. And the ladder."""

from aiohttp import web

from spider_race.live.node import Node
from spider_race.protocol.bodies import Mode
from spider_race.protocol.parsing import ID
from spider_race.race.ratings import ESTABLISHED_AFTER
from spider_race.web.answers import API, answer, body_of, suits_in
from spider_race.web.identity import known_caller


def rival_routes(node: Node) -> web.RouteTableDef:
    routes = web.RouteTableDef()

    @routes.post(f"{API}/match")
    async def quick_match(request: web.Request) -> web.Response:
        run = node.run
        player = await known_caller(request, run.players)
        suits = (await body_of(request, Mode)).suits
        match = await run.matching.room_for(player, suits)
        await run.journal.settled()
        ghost = await run.matching.ghost_for(player, suits)
        return answer({"room": match.room, "waiting": match.waiting, "ghost": ghost})

    @routes.post(f"{API}/races/{{race:{ID}}}/ghost")
    async def race_its_ghosts(request: web.Request) -> web.Response:
        run = node.run
        player = await known_caller(request, run.players)
        stored = await run.records.over(request.match_info["race"])
        room_id = run.solo.challenge_room(stored, player)
        await run.journal.settled()
        return answer({"room": room_id})

    @routes.get(f"{API}/races/{{race:{ID}}}/challenges")
    async def list_challenges(request: web.Request) -> web.Response:
        return answer({"challenges": await node.run.records.challenges(request.match_info["race"])})

    @routes.get(f"{API}/ladder/{{suits}}")
    async def show_ladder(request: web.Request) -> web.Response:
        ladder = await node.run.profiles.ladder(suits_in(request))
        return answer({"ladder": ladder, "established_after": ESTABLISHED_AFTER})

    return routes
