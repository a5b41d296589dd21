"""Making, finding and looking at rooms."""

from aiohttp import web

from spider_race.features.hosting.service import ShownRoom
from spider_race.protocol.bodies import CsvQuery, Join, Mode, NewRoom
from spider_race.protocol.standings import Json
from spider_race.race.options import Options
from spider_race.rooms.generation import Generation
from spider_race.store.players import Player
from spider_race.web.api import Routes
from spider_race.web.csv_files import csv_file
from spider_race.web.limits import Allowance

routes = Routes()


@routes.post("/rooms", spends=Allowance.NEW_ROOMS)
async def create_room(generation: Generation, player: Player, body: NewRoom) -> Json:
    """Make a room with the caller as host. Gives its `id` and `invite`."""
    options = body.applied_to(Options())
    live = generation.rooms.create(player, options, body.deal(options.suits))
    live.room.set_plays(player.id, body.host_plays)
    live.publish()
    return {"id": live.room.id, "invite": live.room.invite}


@routes.post("/practice", spends=Allowance.NEW_ROOMS)
async def practise(generation: Generation, player: Player, body: Mode) -> Json:
    """The `room` of the caller's unfinished practice game in that mode, or of a new one."""
    return {"room": await generation.solo.practice_room(player, body.suits)}


@routes.post("/join", spends=Allowance.WRONG_CODES)
async def join_room(generation: Generation, player: Player, body: Join) -> Json:
    """Take a seat, by an invite or in a listed room. Gives the `room`."""
    if body.invite is None:
        return {"room": await generation.errands.join(body.room or "", None, player)}
    room_id, invite = await generation.errands.invited_to(body.invite)
    return {"room": await generation.errands.join(room_id, invite, player)}


@routes.get("/rooms")
async def list_rooms(generation: Generation) -> Json:
    """The listed `rooms` that have somebody in them."""
    return {"rooms": await generation.errands.listings()}


@routes.get("/rooms/{room_id}")
async def show_room(generation: Generation, room_id: str) -> ShownRoom:
    """The `room` and its `standings`."""
    return await generation.errands.show_room(room_id, None)


@routes.get("/rooms/{room_id}/series.csv")
async def download_series(generation: Generation, room_id: str, query: CsvQuery) -> web.Response:
    """Each player's points, and their place in every race of the room."""
    await generation.errands.show_room(room_id, None)  # refuses a room that there isn't
    points, placings = await generation.records.series(room_id)
    numbers = sorted({placing.race_number for placing in placings})
    places = {(placing.player, placing.race_number): placing.place for placing in placings}
    names = {placing.player: placing.name for placing in placings}
    rows = (
        [names[player], points[player], *(places.get((player, number)) for number in numbers)]
        for player in sorted(names, key=lambda player: -points[player])
    )
    headings = ["name", "points", *(f"place_in_race_{number}" for number in numbers)]
    return csv_file(query, f"series-{room_id}", headings, rows)
