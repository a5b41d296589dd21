"""Changes ratings in the commit that finishes a rated race."""

from spider_race.features.ratings import ledger, queries
from spider_race.store.database import Write
from spider_race.store.exports import Exports
from spider_race.store.facts import Facts, PlayerDeleted, RaceFinished, VerdictChanged


class Ratings:
    def __init__(self, facts: Facts, exports: Exports) -> None:
        exports.add("ratings", queries.RATINGS)
        exports.add("rated_races", queries.HISTORY)
        facts.subscribe(RaceFinished, _rate)
        facts.subscribe(VerdictChanged, lambda fact: [ledger.recounted(*fact)])
        facts.subscribe(PlayerDeleted, lambda fact: queries.forgotten_ratings(fact.player_id))


def _rate(fact: RaceFinished) -> list[Write]:
    return ledger.entered(fact.race) if fact.race.kind.rated else []
