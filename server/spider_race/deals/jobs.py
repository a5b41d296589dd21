"""What the worker process can be asked to do, and how questions and answers cross its pipes."""

import pickle
import struct
from collections.abc import Callable
from typing import NamedTuple, Protocol, TypeVar

from spider_race.engine.deck import Deck
from spider_race.engine.game import Action, Game
from spider_race.engine.notation import Notation, notation_of_line
from spider_race.solver.solve import solve

Answer_co = TypeVar("Answer_co", covariant=True)

LENGTH = struct.Struct("!I")  # comes before each pickled value
HEARTBEAT = LENGTH.pack(0)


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


class Failed(NamedTuple):
    """In place of an answer, when the job has raised."""

    traceback: str


def packed(value: object) -> bytes:
    data = pickle.dumps(value)
    return LENGTH.pack(len(data)) + data
