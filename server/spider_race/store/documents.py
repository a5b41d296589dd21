"""A finished race as a document, which is read without a replay.

The document is built once, in the commit that finishes the race. Names and verdicts are filled
in on reading, so that it never has to be rebuilt. The actions, which are most of a record,
are not copied into it: their timelines are stored as the very JSON that a record has.
"""

from typing import NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from spider_race.protocol.records import EventView, RaceSummary, summary_view
from spider_race.protocol.standings import Standing, for_anybody
from spider_race.race.deal import Deal
from spider_race.race.kind import Kind, Kinds
from spider_race.race.options import Options
from spider_race.race.race import Race
from spider_race.refusal import Refusal, RefusedError
from spider_race.store.database import Database, Statement, statement
from spider_race.store.json_text import rules_in
from spider_race.store.races import deal_in

_SAVE = "INSERT INTO documents (race, body) VALUES ($1, $2) ON CONFLICT DO NOTHING"
_LOAD = """
    SELECT body, options, seed, cards, chosen, proof, solution, grade
    FROM documents JOIN races ON races.id = race WHERE race = $1
"""
_PLAYERS = """
    SELECT entrants.player, name, struck, kicks.player IS NOT NULL AS removed,
           hidden.player IS NOT NULL AS hidden, FALSE AS is_private
    FROM entrants JOIN players ON players.id = entrants.player JOIN races ON races.id = race
    LEFT JOIN kicks ON kicks.room = races.room AND kicks.player = entrants.player
    LEFT JOIN hidden_names AS hidden ON hidden.room = races.room AND hidden.player = entrants.player
    WHERE race = $1
    UNION ALL
    SELECT ghosts.id, name, FALSE, FALSE, FALSE, is_private
    FROM ghosts JOIN players ON players.id = source WHERE race = $1
"""


class _Body(Struct):
    summary: RaceSummary
    events: list[EventView]


class Document(NamedTuple):
    """All of a finished race but its actions. Only the `summary` is public while it is sealed."""

    summary: RaceSummary
    events: list[EventView]
    kind: Kind
    options: Options
    deal: Deal

    @property
    def people(self) -> list[Standing]:
        return [standing for standing in self.summary.standings if not standing.ghost]

    def standing_of(self, entrant: str) -> Standing:
        for standing in self.summary.standings:
            if standing.player == entrant:
                return standing
        raise RefusedError(Refusal.NO_SUCH_ENTRANT)


_decode = msgspec.json.Decoder(_Body).decode


def saved_document(race: Race) -> Statement:
    summary = summary_view(race)
    # What a bot is called here is no player's name, and so it stays.
    stays = {ghost.id for ghost in race.ghosts if ghost.bot}
    summary.standings = [
        each if each.player in stays else replace(each, name="") for each in summary.standings
    ]
    body = _Body(summary, [EventView(*event) for event in race.events])
    return statement(_SAVE, race.id, msgspec.json.encode(body).decode())


async def load_document(database: Database, kinds: Kinds, race_id: str) -> Document | None:
    rows = await database.fetch(_LOAD, race_id)
    if not rows:
        return None
    body, (kind, options) = _decode(rows[0]["body"]), rules_in(rows[0]["options"], kinds)
    players = await database.fetch(_PLAYERS, race_id)
    private = [row["player"] for row in players if row["is_private"]]  # format 8 stored them
    body.summary.standings = for_anybody(body.summary.standings, private)
    names = {row["player"]: row["name"] for row in players}
    for standing in body.summary.standings:
        standing.name = names.get(standing.player, standing.name)
    body.summary.hide_names_of(
        removed={row["player"] for row in players if row["removed"]},
        hidden={row["player"] for row in players if row["hidden"]},
    )
    body.summary.struck = [row["player"] for row in players if row["struck"]]
    return Document(body.summary, body.events, kind, options, deal_in(rows[0], options.suits))
