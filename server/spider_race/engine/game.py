"""One player's game: the board, the undo history, and the counts that make the score."""

from enum import StrEnum
from typing import Literal

from msgspec import Struct

from spider_race.engine.board import COLUMNS, Board, Move
from spider_race.engine.deck import Deck
from spider_race.refusal import Refusal, RefusedError

Action = Move | Literal["deal", "undo", "hint"]
UndoRule = Literal["free", "no_peek", "off"]

OPENING_SCORE = 500
RUN_SCORE = 100

_ALL_COLUMNS = tuple(range(COLUMNS))


class Step(StrEnum):
    """What one undo would take back."""

    MOVE = "m"
    TURN = "t"  # a move that turned a card
    DEAL = "d"


class _Made(Struct, gc=False):
    """A step that can't be undone by moving cards back, with what undoing it needs."""

    before: Board
    touched: tuple[int, ...]


class Game:
    __slots__ = (
        "_hint_limit", "_made", "_undo_rule", "board", "hinted_board", "hints", "moves", "steps",
        "touched", "undos",
    )  # fmt: skip

    def __init__(self, deck: Deck, undo: UndoRule = "free", hint_limit: int | None = None) -> None:
        self.board = Board.opening(deck)
        self.touched: tuple[int, ...] = ()  # the columns that the latest action changed
        self.moves = 0
        self.undos = 0
        self.hints = 0
        self.hinted_board: Board | None = None
        self.steps: list[Step] = []
        # Most steps keep only their move: boards for 20,000 of them would take megabytes.
        self._made: list[_Made | Move] = []
        self._undo_rule = undo
        self._hint_limit = hint_limit

    @property
    def score(self) -> int:
        return OPENING_SCORE - self.moves - self.undos + RUN_SCORE * len(self.board.runs)

    @property
    def turning_points(self) -> list[Board]:
        """The position before each turned card, deal and cleared run that was not undone."""
        return [made.before for made in self._made if isinstance(made, _Made)]

    def refusal(self, action: Action) -> Refusal | None:
        if isinstance(action, Move):
            return self.board.refusal(action)
        if action == "deal":
            return self.board.deal_refusal()
        if action == "undo":
            return self._undo_refusal()
        return Refusal.NO_HINTS_LEFT if self.hints == self._hint_limit else None

    def play(self, action: Action) -> None:
        if refusal := self.refusal(action):
            raise RefusedError(refusal)
        if isinstance(action, Move):
            self._move(action)
        elif action == "undo":
            self._undo()
        elif action == "deal":
            self._step_to(self.board.dealt(), Step.DEAL, _ALL_COLUMNS)
        else:
            self.hinted_board, self.touched = self.board, ()
            self.hints += 1

    def _move(self, move: Move) -> None:
        board, touched = self.board.moved(move), (move.source, move.target)
        if board.hidden < self.board.hidden:
            self._step_to(board, Step.TURN, touched)
        else:
            self._step_to(
                board, Step.MOVE, touched, move if board.runs == self.board.runs else None
            )

    def _undo(self) -> None:
        made = self._made.pop()
        if isinstance(made, Move):
            self.board = self.board.moved(Move(made.target, made.source, made.size))
            self.touched = made.source, made.target
        else:
            self.board, self.touched = made.before, made.touched
        self.steps.pop()
        self.undos += 1

    def _step_to(
        self, board: Board, step: Step, touched: tuple[int, ...], reversible: Move | None = None
    ) -> None:
        self._made.append(reversible or _Made(self.board, touched))
        self.steps.append(step)
        self.board, self.touched = board, touched
        self.moves += 1

    def _undo_refusal(self) -> Refusal | None:
        if self._undo_rule == "off":
            return Refusal.UNDO_OFF
        if not self._made:
            return Refusal.NOTHING_TO_UNDO
        if self._undo_rule == "no_peek" and self.steps[-1] is not Step.MOVE:
            return Refusal.UNDO_WOULD_PEEK
        return None
