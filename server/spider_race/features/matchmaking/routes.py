"""Finding somebody to race: a stranger or a ghost. And the ladder."""

from spider_race.features.ratings.rating import ESTABLISHED_AFTER
from spider_race.protocol.bodies import Mode
from spider_race.race.standings import Json
from spider_race.rooms.run import Run
from spider_race.store.players import Player
from spider_race.web.api import Routes
from spider_race.web.limits import Allowance

routes = Routes()


@routes.post("/match")
async def quick_match(run: Run, player: Player, body: Mode) -> Json:
    """A `room` for two, new or with somebody waiting in it. Its first race is rated."""
    match = await run.errands.match(player, body.suits)
    ghost = await run.matching.ghost_for(player, body.suits)
    return {"room": match.room, "waiting": match.waiting, "ghost": ghost}


@routes.post("/races/{race_id}/ghost", spends=Allowance.NEW_ROOMS)
async def race_ghosts(run: Run, player: Player, race_id: str) -> Json:
    """A `room` with one seat, in which the race's players run again."""
    return {"room": run.solo.challenge_room(await run.records.over(race_id), player)}


@routes.get("/races/{race_id}/challenges", public=False)
async def list_challenges(run: Run, race_id: str) -> Json:
    return {"challenges": await run.records.challenges(race_id)}


@routes.get("/ladder/{suits}")
async def show_ladder(run: Run, suits: int) -> Json:
    """The `ladder` of established ratings."""
    return {"ladder": await run.profiles.ladder(suits), "established_after": ESTABLISHED_AFTER}
