"""Single races, mostly once they are over."""

from aiohttp import web

from spider_race.engine.notation import notation_of_line
from spider_race.protocol.bodies import CsvQuery, PlayOn
from spider_race.protocol.records import RaceSummary
from spider_race.protocol.standings import Json
from spider_race.rooms.generation import Generation
from spider_race.store.players import Player
from spider_race.web.api import Routes
from spider_race.web.csv_files import RESULT_HEADINGS, csv_file, result_row
from spider_race.web.limits import Allowance

routes = Routes()


@routes.get("/races/{race_id}")
async def show_record(generation: Generation, race_id: str) -> RaceSummary:
    """The race's record. Its deal and actions are there once it is over."""
    return await generation.records.view(race_id)


@routes.get("/races/{race_id}/results.csv")
async def download_results(generation: Generation, race_id: str, query: CsvQuery) -> web.Response:
    """The race's standings, by place."""
    entered = (await generation.records.view(race_id)).standings
    standings = sorted(entered, key=lambda standing: standing.place or len(entered))
    return csv_file(query, f"race-{race_id}", RESULT_HEADINGS, map(result_row, standings))


@routes.post("/races/{race_id}/practice", spends=Allowance.NEW_ROOMS)
async def practise_deal(generation: Generation, player: Player, race_id: str, body: PlayOn) -> Json:
    """A practice `room` on the race's deal, after the caller's first `keep` actions."""
    race = await generation.records.over(race_id)
    own = (person.timeline() for person in race.people if person.player == player.id)
    played = next(own, ())[: body.keep]
    return {"room": generation.solo.practice_room_on(race.deal, player, played)}


@routes.post("/races/{race_id}/analysis")
async def analyse(generation: Generation, player: Player, race_id: str) -> Json:
    """Could the caller still have won? Ask again until `done` is true."""
    analysis = await generation.analyses.get(race_id, player.id)
    if analysis is None:
        return {"done": False}
    solution = analysis.solution and notation_of_line(analysis.solution)
    return {"done": True, "keep": analysis.keep, "solution": solution}
