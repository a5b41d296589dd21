"""HTTP routes about single races."""

from aiohttp import web

from spider_race.engine.notation import notation_of_line
from spider_race.live.node import Node
from spider_race.protocol.bodies import PlayOn
from spider_race.protocol.parsing import ID
from spider_race.race.record import record_view
from spider_race.race.standings import standing_of
from spider_race.web.answers import API, answer, body_of
from spider_race.web.csv_files import RESULT_HEADINGS, csv_file, result_row
from spider_race.web.identity import known_caller


def race_routes(node: Node) -> web.RouteTableDef:
    routes = web.RouteTableDef()

    @routes.get(f"{API}/races/{{race:{ID}}}")
    async def show_record(request: web.Request) -> web.Response:
        race, actions = await node.run.records.get(request.match_info["race"])
        return answer(record_view(race, actions))

    @routes.get(f"{API}/races/{{race:{ID}}}/results.csv")
    async def download_results(request: web.Request) -> web.Response:
        race = (await node.run.records.get(request.match_info["race"])).race
        standings = [standing_of(entrant, race) for entrant in race.entrants.values()]
        standings.sort(key=lambda standing: standing["place"] or len(race.entrants))
        return csv_file(request, f"race-{race.id}", RESULT_HEADINGS, map(result_row, standings))

    @routes.post(f"{API}/races/{{race:{ID}}}/practice")
    async def practise_its_deal(request: web.Request) -> web.Response:
        run = node.run
        player = await known_caller(request, run.players)
        body = await body_of(request, PlayOn)
        stored = await run.records.over(request.match_info["race"])
        played = stored.actions_of(player.id)[: body.keep]
        room_id = run.solo.practice_room_on(stored.race.deal, player, played)
        await run.journal.settled()
        return answer({"room": room_id})

    @routes.post(f"{API}/races/{{race:{ID}}}/analysis")
    async def analyse(request: web.Request) -> web.Response:
        run = node.run
        player = await known_caller(request, run.players)
        analysis = await run.analyses.get(request.match_info["race"], player.id)
        if analysis is None:
            return answer({"done": False})
        solution = analysis.solution and notation_of_line(analysis.solution)
        return answer({"done": True, "keep": analysis.keep, "solution": solution})

    return routes
