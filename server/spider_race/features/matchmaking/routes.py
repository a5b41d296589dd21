from aiohttp import web

from spider_race.features.matchmaking.service import Match, Matchmaking, MatchWish
from spider_race.race.names import Player
from spider_race.web.limits import Allowance, Limits
from spider_race.web.routes import Routes

routes = Routes()


@routes.post("/match")
async def quick_match(
    matchmaking: Matchmaking, limits: Limits, request: web.Request, player: Player, body: MatchWish
) -> Match:
    """A room for two, new or with somebody waiting in it. Its first race is rated."""
    with limits.reserving(Allowance.NEW_ROOMS, request) as new_room:
        match, new_room.is_used = await matchmaking.room_for(player, body, new_room.is_granted)
    match.ghost = await matchmaking.ghost_for(player, body.suits)
    return match
