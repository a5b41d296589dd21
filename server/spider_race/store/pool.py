"""The pool of proven deals, and the proofs of chosen ones."""

import logging

from spider_race.engine.deck import SUIT_MODES
from spider_race.race.deal import Deal
from spider_race.store.database import Database, Row, Statement, statement
from spider_race.store.json_text import solution_in, solution_text
from spider_race.strategy.grading import GRADES

log = logging.getLogger(__name__)


def add_to_pool(deal: Deal, generation: str) -> Statement:
    sql = "INSERT INTO pool (seed, suits, solution, grade, run) VALUES ($1, $2, $3, $4, $5)"
    solution = solution_text(deal.solution)
    return statement(sql, deal.seed, deal.suits, solution, deal.grade, generation)


def inherit_pool(generation: str) -> Statement:
    return statement("UPDATE pool SET run = $1 WHERE run IS NULL", generation)


def remove_from_pool(deal: Deal) -> Statement:
    return statement("DELETE FROM pool WHERE seed = $1", deal.seed)


def tried_deal(race_id: str, deal: Deal) -> Statement:
    sql = "UPDATE races SET proof = $3, solution = $4, grade = $5 WHERE id = $1 AND cards = $2"
    proof = deal.proof.value, solution_text(deal.solution), deal.grade
    return statement(sql, race_id, " ".join(deal.cards), *proof)


async def pooled_deals(database: Database, generation: str) -> list[Deal]:
    deals = []
    for row in await database.fetch("SELECT * FROM pool WHERE run = $1", generation):
        try:
            deals.append(_pooled_deal_in(row))
        except (ValueError, TypeError):  # the error itself could quote the solution
            log.error("A deal of the pool can't be read, and is passed over.")
    return deals


def _pooled_deal_in(row: Row) -> Deal:
    if row["suits"] not in SUIT_MODES or row["grade"] not in GRADES:
        raise ValueError
    deal = Deal.of_seed(row["seed"], row["suits"])
    return deal.tried(solution_in(row["solution"])).graded(row["grade"])
