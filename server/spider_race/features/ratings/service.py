"""Changes ratings in the commit that finishes a rated race."""

from collections.abc import Iterator

from spider_race.features.ratings import queries
from spider_race.store.database import Write
from spider_race.store.exports import Exports
from spider_race.store.facts import Facts, PlayerDeleted, RaceFinished


class Ratings:
    def __init__(self, facts: Facts, exports: Exports) -> None:
        exports.add("ratings", queries.RATINGS)
        exports.add("rated_races", queries.HISTORY)
        facts.subscribe(RaceFinished, _rate)
        facts.subscribe(PlayerDeleted, lambda fact: queries.forgotten_ratings(fact.player_id))


def _rate(fact: RaceFinished) -> Iterator[Write]:
    race = fact.race
    if race.kind.rated:
        yield queries.changed_ratings(race.id, race.options.suits, race.final_places())
