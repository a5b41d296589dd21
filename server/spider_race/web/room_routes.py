"""HTTP routes about rooms."""

from aiohttp import web

from spider_race.live.node import Node
from spider_race.protocol.bodies import Join, Mode, NewRoom
from spider_race.protocol.parsing import ID
from spider_race.race.options import Options
from spider_race.race.standings import standings_of
from spider_race.race.views import listing_view, room_view
from spider_race.web.answers import API, answer, body_of
from spider_race.web.csv_files import csv_file
from spider_race.web.identity import known_caller


def room_routes(node: Node) -> web.RouteTableDef:
    routes = web.RouteTableDef()

    @routes.post(f"{API}/rooms")
    async def create_room(request: web.Request) -> web.Response:
        run = node.run
        host = await known_caller(request, run.players)
        body = await body_of(request, NewRoom)
        options = body.applied_to(Options())
        live = run.rooms.create(host, options, body.deal(options.suits))
        live.room.set_plays(host.id, body.host_plays)
        live.publish()
        await run.journal.settled()
        return answer({"id": live.room.id, "invite": live.room.invite})

    @routes.post(f"{API}/practice")
    async def practise(request: web.Request) -> web.Response:
        run = node.run
        player = await known_caller(request, run.players)
        room_id = await run.solo.practice_room(player, (await body_of(request, Mode)).suits)
        await run.journal.settled()
        return answer({"room": room_id})

    @routes.post(f"{API}/join")
    async def join_room(request: web.Request) -> web.Response:
        run = node.run
        player = await known_caller(request, run.players)
        body = await body_of(request, Join)
        if body.invite is not None:
            live = await run.rooms.by_invite(body.invite)
        else:
            live = await run.rooms.listed(body.room or "")
        live.join(player)
        await run.journal.settled()
        return answer({"room": live.room.id})

    @routes.get(f"{API}/rooms/{{room:{ID}}}")
    async def show_room(request: web.Request) -> web.Response:
        run = node.run
        room = (await run.rooms.get(request.match_info["room"])).room
        response = answer({"room": room_view(room), "standings": standings_of(room)})
        await run.journal.settled()
        return response

    @routes.get(f"{API}/rooms")
    async def list_rooms(_: web.Request) -> web.Response:
        run = node.run
        rooms = [listing_view(live.room) for live in run.rooms.listings()]
        await run.journal.settled()
        return answer({"rooms": rooms})

    @routes.get(f"{API}/rooms/{{room:{ID}}}/series.csv")
    async def download_series(request: web.Request) -> web.Response:
        run = node.run
        room = (await run.rooms.get(request.match_info["room"])).room
        placings = await run.records.series(room.id)
        numbers = sorted({placing.race_number for placing in placings})
        places = {(placing.player, placing.race_number): placing.place for placing in placings}
        names = {placing.player: placing.name for placing in placings}
        rows = (
            [names[player], room.points[player], *(places.get((player, n)) for n in numbers)]
            for player in sorted(names, key=lambda player: -room.points[player])
        )
        headings = ["name", "points", *(f"place_in_race_{number}" for number in numbers)]
        return csv_file(request, f"series-{room.id}", headings, rows)

    return routes
