"""What the worker process can be asked to do, and how questions and answers cross its pipes."""

import pickle
import struct
from collections.abc import Callable
from itertools import chain, islice
from typing import NamedTuple, Protocol, TypeVar

from spider_race.engine.board import Board
from spider_race.engine.deck import Deck
from spider_race.engine.game import Action, Game
from spider_race.engine.hints import Hint
from spider_race.engine.notation import Notation, notation_of_line
from spider_race.solver.solve import solve, widths
from spider_race.strategy.grading import Grade, Grades, grade_of
from spider_race.strategy.levels import Level, style_of
from spider_race.strategy.planner import Plan, plan
from spider_race.strategy.player import after, plans_from
from spider_race.strategy.view import View

Answer_co = TypeVar("Answer_co", covariant=True)

LENGTH = struct.Struct("!I")  # comes before each pickled value
HEARTBEAT = LENGTH.pack(0)
_PLANS_PER_JOB = 8


class WorkerJob(Protocol[Answer_co]):
    """A value that is pickled, and run in the worker. Its module should be quick to import."""

    def run(self, beat: Callable[[], None]) -> Answer_co:
        """Call `beat` several times a second, or the worker is taken for frozen."""


class Search(NamedTuple):
    """One try for a win, from the position to which that line of play leads."""

    cards: Deck
    line: tuple[Action, ...]
    width: int

    def run(self, beat: Callable[[], None]) -> list[Notation] | None:
        game = Game(self.cards)
        for action in self.line:
            game.play(action)

        def never_stop() -> bool:
            beat()
            return False

        solution = solve(game.board, [self.width], never_stop)
        return notation_of_line(solution) if solution else None


class Grading(NamedTuple):
    cards: Deck
    suits: int

    def run(self, beat: Callable[[], None]) -> Grade:
        return grade_of(self.cards, self.suits, beat)


class Audition(NamedTuple):
    """Grades a deal for the pool, and if that grade is wanted, tries once for a win."""

    cards: Deck
    suits: int
    wanted: Grades

    def run(self, beat: Callable[[], None]) -> tuple[Grade, list[Notation] | None]:
        grade = grade_of(self.cards, self.suits, beat)
        search = Search(self.cards, (), widths(self.suits)[0])
        return grade, search.run(beat) if grade in self.wanted else None


class BotMoves(NamedTuple):
    """Returns the moves of a bot's next few plans after `line`, or none if it is won or stuck."""

    cards: Deck
    suits: int
    level: Level
    line: tuple[Hint, ...]

    def run(self, beat: Callable[[], None]) -> list[Hint]:
        board = after(Board.opening(self.cards), self.line)
        plans = plans_from(board, self.suits, style_of(self.level, self.suits), beat)
        return list(chain.from_iterable(islice(plans, _PLANS_PER_JOB)))


class ExpertPlan(NamedTuple):
    view: View

    def run(self, beat: Callable[[], None]) -> Plan:
        return plan(self.view, style_of("expert", self.view.suits), beat)


class Failed(NamedTuple):
    """The worker's answer when a job has raised an exception."""

    traceback: str


def packed(value: object) -> bytes:
    data = pickle.dumps(value)
    return LENGTH.pack(len(data)) + data
