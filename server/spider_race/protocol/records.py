"""A race's record: its standings at any time, and everything else once it is over."""

from spider_race.engine.notation import notation_of, notation_of_line
from spider_race.protocol.standings import Json, standing_of
from spider_race.protocol.views import options_view
from spider_race.race.race import Race


def record_view(race: Race) -> Json:
    record = {
        "id": race.id,
        "phase": race.phase,
        "kind": race.options.kind,
        "rated": race.options.rated,
        "source": race.options.source,
        "date": race.options.day,
        "suits": race.options.suits,
        "options": options_view(race.options),
        "commitment": race.deal.commitment,
        "chosen": race.deal.chosen,
        "standings": [standing_of(entrant, race) for entrant in race.entrants.values()],
    }
    if not race.is_over:
        return record
    timelines = {
        player: [[time_ms, notation_of(action)] for time_ms, action in entrant.timeline()]
        for player, entrant in race.entrants.items()
    }
    return record | {
        "seed": race.deal.seed,
        "cards": race.deal.cards,
        "solution": race.deal.solution and notation_of_line(race.deal.solution),
        "actions": timelines,
        "events": [
            {"time_ms": event.time_ms, "type": event.kind, "player": event.player}
            for event in race.events
        ],
    }
