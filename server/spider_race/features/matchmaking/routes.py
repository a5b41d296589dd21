from spider_race.features.matchmaking.service import Match, Matchmaking
from spider_race.protocol.bodies import Mode
from spider_race.store.players import Player
from spider_race.web.routes import Routes

routes = Routes()


@routes.post("/match")
async def quick_match(matchmaking: Matchmaking, player: Player, body: Mode) -> Match:
    """A room for two, new or with somebody waiting in it. Its first race is rated."""
    match = await matchmaking.room_for(player, body.suits)
    match.ghost = await matchmaking.ghost_for(player, body.suits)
    return match
