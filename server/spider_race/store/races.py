"""Races: the deal, the actions and the events are the truth, and loading replays them."""

from typing import NamedTuple

import orjson

from spider_race.engine.game import Action
from spider_race.engine.notation import action_of, notation_of
from spider_race.race.deal import Deal, Proof
from spider_race.race.entrant import Entrant, Status
from spider_race.race.ghosts import Ghost
from spider_race.race.options import Options
from spider_race.race.race import Event, Phase, Race
from spider_race.race.record import TimedAction
from spider_race.race.room import Room
from spider_race.race.standings import standing_of
from spider_race.store.database import Database, Row, Statement, statement, upsert
from spider_race.store.ghosts import load_ghosts, saved_ghosts
from spider_race.store.json_text import json_text, solution_in, solution_text

# While a race runs, the uptime is stored this often. A clock resumes twice that far after the
# last stored uptime, since players may have been shown a later time, and it must not go back.
HEARTBEAT_MS = 500
RESUME_MARGIN_MS = 2 * HEARTBEAT_MS

_SAVE_RACE = upsert(
    "races",
    "id",
    "room, number, phase, kind, suits, options, source, seed, cards, chosen, "
    "proof, solution, run, origin_ms, stopped_ms, changed_at",
)
_SAVE_ENTRANT = upsert(
    "entrants", "race, player", "position, status, place, time_ms, score, standing"
)
_SAVE_EVENT = upsert("events", "race, number", "time_ms, kind, player")
_ADD_ACTION = "INSERT INTO actions (race, player, seq, time_ms, move) VALUES ($1, $2, $3, $4, $5)"
_RACE = """
    SELECT races.*, runs.uptime_ms FROM races LEFT JOIN runs ON runs.id = races.run
    WHERE races.id = $1
"""
_ENTRANTS = """
    SELECT player, name FROM entrants JOIN players ON players.id = player
    WHERE race = $1 ORDER BY position
"""
_ACTIONS = "SELECT player, time_ms, move FROM actions WHERE race = $1 ORDER BY player, seq"
_EVENTS = "SELECT time_ms, kind, player FROM events WHERE race = $1 ORDER BY number"


class StoredRace(NamedTuple):
    race: Race
    actions: list[TimedAction]

    def actions_of(self, player: str) -> list[TimedAction]:
        return [timed for timed in self.actions if timed.player == player]

    def ghost_of(self, person: Entrant, rival: str) -> Ghost:
        """It keeps the person's id, unless it is the person who races it."""
        ghost_id = f"ghost-{person.player}" if person.player == rival else person.player
        timeline = tuple((timed.time_ms, timed.action) for timed in self.actions_of(person.player))
        ending = person.status is Status.RESIGNED, person.time_ms or 0
        return Ghost(ghost_id, person.name, timeline, *ending, source=person.player)


def new_action(race: Race, player: str, seq: int, time_ms: int, action: Action) -> Statement:
    return statement(_ADD_ACTION, race.id, player, seq, time_ms, json_text(notation_of(action)))


def saved_race(room: Room, run_id: str, wall: int) -> list[Statement]:
    """All of the room's current race but its actions, which are stored as they come."""
    race, deal, clock = room.race, room.race.deal, room.race.clock
    identity = (race.id, room.id, room.race_number, race.phase.value)
    rules = (race.options.kind, race.options.suits, json_text(race.options), race.options.source)
    cards = (deal.seed, " ".join(deal.cards), deal.chosen)
    proof = (deal.proof.value, solution_text(deal.solution))
    timing = (
        (None, None, clock.stopped_ms) if clock.origin is None else (run_id, clock.origin, None)
    )
    entrants = [
        (race.id, entrant.player, position, entrant.status.value, *_result(entrant, race))
        for position, entrant in enumerate(race.people)
    ]
    return [
        statement(_SAVE_RACE, *identity, *rules, *cards, *proof, *timing, wall),
        Statement(_SAVE_ENTRANT, [*entrants]),
        saved_ghosts(race),
        Statement(_SAVE_EVENT, [(race.id, n, *event) for n, event in enumerate(race.events)]),
    ]


async def load_race(database: Database, race_id: str) -> StoredRace | None:
    """The race comes back with its clock standing."""
    rows = await database.fetch(_RACE, race_id)
    if not rows:
        return None
    race = _race_of(rows[0])
    if race.options.is_solo or race.options.bots:
        race.ghosts = await load_ghosts(database, race_id)
    if race.phase is Phase.LOBBY:
        return StoredRace(race, [])
    race.enter({row["player"]: row["name"] for row in await database.fetch(_ENTRANTS, race_id)})
    actions = [
        TimedAction(row["player"], row["time_ms"], action_of(orjson.loads(row["move"])))
        for row in await database.fetch(_ACTIONS, race_id)
    ]
    for player, time_ms, action in actions:
        race.entrants[player].play(action, time_ms)
    for row in await database.fetch(_EVENTS, race_id):
        race.apply(Event(row["time_ms"], row["kind"], row["player"]))
    race.move_ghosts(now=0)
    if race.phase is Phase.FINISHED:
        race.finish(race.clock.stopped_ms)
    return StoredRace(race, actions)


def _race_of(row: Row) -> Race:
    options = Options(**orjson.loads(row["options"]))
    cards = (tuple(row["cards"].split()), row["seed"], bool(row["chosen"]))
    deal = Deal(options.suits, *cards, Proof(row["proof"]), solution_in(row["solution"]))
    race = Race(row["id"], options, deal)
    race.phase = Phase(row["phase"])
    if row["run"] is None:
        race.clock.stop_at(row["stopped_ms"])
    else:
        race.clock.stop_at(row["uptime_ms"] - row["origin_ms"] + RESUME_MARGIN_MS)
    return race


def _result(entrant: Entrant, race: Race) -> tuple[object, ...]:
    if entrant.is_playing:
        return None, None, None, None
    standing = standing_of(entrant, race)
    del standing["name"]  # a name is stored once, with the player
    return standing["place"], entrant.time_ms, standing["score"], json_text(standing)
