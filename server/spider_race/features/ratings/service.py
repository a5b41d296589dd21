"""Keeps ratings in step with verdicts. Whoever runs a rated race enters it in the `ledger`."""

from spider_race.features.ratings import ledger, queries
from spider_race.store.exports import Exports
from spider_race.store.facts import Facts, PlayerDeleted, ResultChanged


class Ratings:
    def __init__(self, facts: Facts, exports: Exports) -> None:
        exports.add("ratings", queries.RATINGS)
        exports.add("rated_races", queries.HISTORY)
        facts.subscribe(ResultChanged, lambda fact: [ledger.recount(*fact)])
        facts.subscribe(PlayerDeleted, lambda fact: queries.delete_ratings(fact.player_id))
