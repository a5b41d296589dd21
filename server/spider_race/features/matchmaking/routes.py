"""Finding somebody to race: a stranger or a ghost. And the ladder."""

from spider_race.features.ratings.rating import ESTABLISHED_AFTER
from spider_race.protocol.bodies import Mode
from spider_race.protocol.standings import Json
from spider_race.rooms.generation import Generation
from spider_race.store.players import Player
from spider_race.web.api import Routes
from spider_race.web.limits import Allowance

routes = Routes()


@routes.post("/match")
async def quick_match(generation: Generation, player: Player, body: Mode) -> Json:
    """A `room` for two, new or with somebody waiting in it. Its first race is rated."""
    match = await generation.errands.match(player, body.suits)
    ghost = await generation.matching.ghost_for(player, body.suits)
    return {"room": match.room, "waiting": match.waiting, "ghost": ghost}


@routes.post("/races/{race_id}/ghost", spends=Allowance.NEW_ROOMS)
async def race_ghosts(generation: Generation, player: Player, race_id: str) -> Json:
    """A `room` with one seat, in which the race's players run again."""
    return {"room": generation.solo.challenge_room(await generation.records.over(race_id), player)}


@routes.get("/races/{race_id}/challenges", public=False)
async def list_challenges(generation: Generation, race_id: str) -> Json:
    return {"challenges": await generation.records.challenges(race_id)}


@routes.get("/ladder/{suits}")
async def show_ladder(generation: Generation, suits: int) -> Json:
    """The `ladder` of established ratings."""
    return {
        "ladder": await generation.profiles.ladder(suits),
        "established_after": ESTABLISHED_AFTER,
    }
