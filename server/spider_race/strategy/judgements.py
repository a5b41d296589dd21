"""Judges a decision by the cards in view, and its luck by the other cards that might have come.

The coach plans before and after each decision, and the difference in cost is the decision's loss. A
logistic fit turns a cost into a chance. Luck compares a new card with four other draws from the
unseen ones.
"""

from collections.abc import Callable
from random import Random
from statistics import fmean
from typing import Literal, NamedTuple

from spider_race.engine.board import Board, Column
from spider_race.engine.hints import Hint
from spider_race.strategy.chance import chance_of, coach
from spider_race.strategy.decisions import Decision, shows_new_cards
from spider_race.strategy.planner import Outlook, Plan, no_beat, plan
from spider_race.strategy.player import after
from spider_race.strategy.view import View, view_before_turn, view_of

Why = Literal[
    "clears_run", "turns_first", "tidies_first", "keeps_gap", "turns_more", "keeps_suits",
    "deals_now", "blocks_less",
]  # fmt: skip

_OTHER_DRAWS = 4


class Judgement(NamedTuple):
    number: int  # the action's index
    chance: float  # after it
    is_judged: bool = False
    loss: int = 0  # how much more the best position in reach costs after it
    chance_lost: float = 0
    luck: float = 0  # the chance that its cards gave, beyond what other unseen ones would have
    better: tuple[Hint, ...] = ()
    why: Why = "blocks_less"


class Judge:
    def __init__(self, suits: int, beat: Callable[[], None] = no_beat) -> None:
        self._suits = suits
        self._beat = beat
        self._plans: dict[View, Plan] = {}

    def chance_on(self, board: Board) -> float:
        view = view_of(board, self._suits)
        return chance_of(view, self._plan(view))

    def judgement_on(self, decision: Decision) -> Judgement:
        number, board, action, is_judged = decision
        played = after(board, [action])
        chance = self.chance_on(played)
        if not is_judged:
            return Judgement(number, chance)
        view = view_of(board, self._suits)
        advice = self._plan(view)
        if action == "deal":
            reached = advice.now
        else:
            reached = self._plan(view_before_turn(board, played, self._suits)).best
        agrees = advice.is_stuck or advice.moves[0] == action
        loss = 0 if agrees else max(0, reached.cost - advice.goal.cost)
        is_news = shows_new_cards(board, played)
        left = chance_of(view, advice, worse_by=loss) if is_news else chance
        return Judgement(
            number,
            chance,
            is_judged=True,
            loss=loss,
            chance_lost=max(0, chance_of(view, advice) - left) if loss else 0,
            luck=chance - self._usual_chance(decision) if is_news else 0,
            better=advice.moves,
            why=_why(advice, action, reached),
        )

    def _usual_chance(self, decision: Decision) -> float:
        dice = Random(decision.number)
        draws = (_with_unseen_shuffled(decision.board, dice) for _ in range(_OTHER_DRAWS))
        return fmean(self.chance_on(after(board, [decision.action])) for board in draws)

    def _plan(self, view: View) -> Plan:
        if view not in self._plans:
            self._plans[view] = plan(view, coach(self._suits), self._beat)
        return self._plans[view]


def _with_unseen_shuffled(board: Board, dice: Random) -> Board:
    """Shuffles the unseen cards, sorted first so that their real order can't affect the result."""
    unseen = sorted([*board.stock, *(card for column in board.columns for card in column.down)])
    dice.shuffle(unseen)
    columns = tuple(
        Column(tuple(unseen.pop() for _ in column.down), column.up) for column in board.columns
    )
    return Board(columns, tuple(unseen), board.runs, board.hidden)


def _why(advice: Plan, action: Hint, reached: Outlook) -> Why:
    """The first way in which the coach's line ends better than the best that the action left."""
    goal = advice.goal
    if goal.cleared > reached.cleared:
        return "clears_run"
    if action == "deal":
        return "turns_first" if goal.hidden < reached.hidden else "tidies_first"
    if advice.moves == ("deal",):
        return "deals_now"
    if goal.gaps > reached.gaps:
        return "keeps_gap"
    if goal.hidden < reached.hidden:
        return "turns_more"
    return "keeps_suits" if goal.joins > reached.joins else "blocks_less"
