"""Keeps a tournament's deals ready ahead of play."""

from collections.abc import Callable

from spider_race.deals.pool import Pool, Wish
from spider_race.deals.turns import Need
from spider_race.features.tournaments.queries import save_deal
from spider_race.features.tournaments.tournament import MOST_SPRINT_DEALS, Stage, Tournament
from spider_race.store.database import Write
from spider_race.strategy.grading import GRADES

AHEAD_OF_THE_LEADER = 3
READY_BEFORE_MS = 5 * 60_000


def take_deals(
    tournament: Tournament, pool: Pool, wall: int, ask_again: Callable[[], None]
) -> list[Write]:
    """Takes the deals that are needed, and returns writes that must be stored before any await.

    The pool calls `ask_again` when it has more deals.
    """
    rules, deals, writes = tournament.rules, tournament.deals, list[Write]()
    grades = (rules.grade,) if rules.grade else GRADES
    is_urgent = tournament.phase is not Stage.SCHEDULED
    need = Need.SOMEBODY_IS_READY if is_urgent else Need.SOMEBODY_IS_THERE
    wanted = _deals_wanted(tournament, wall)
    wish = Wish(need, rules.suits, grades, tournament.host.id)
    while len(deals) < wanted and (deal := pool.take(wish, ask_again)):
        deals[len(deals) + 1] = deal
        writes.append(save_deal(tournament.id, len(deals), deal))
    if len(deals) >= wanted:
        pool.withdraw(ask_again)
    return writes


def _deals_wanted(tournament: Tournament, wall: int) -> int:
    rules = tournament.rules
    if tournament.is_over:
        return 0
    if tournament.phase is Stage.SCHEDULED:
        is_near = rules.start_wall is None or rules.start_wall - wall <= READY_BEFORE_MS
        if not (is_near and tournament.entries):
            return 0
        return AHEAD_OF_THE_LEADER if rules.is_sprint else 1
    if not rules.is_sprint:
        return min(tournament.round + 1, rules.rounds)
    games = (entry.game for entry in tournament.entries.values())
    furthest = max((game.number for game in games if game), default=1)
    return min(furthest + AHEAD_OF_THE_LEADER, MOST_SPRINT_DEALS)
