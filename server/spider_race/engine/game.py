"""One player's game: a board, the way back, and what it has cost."""

from enum import StrEnum
from typing import Literal

from spider_race.engine.board import Board, Move
from spider_race.engine.deck import Deck
from spider_race.refusal import Refusal, RefusedError

Action = Move | Literal["deal", "undo", "hint"]
UndoRule = Literal["free", "no_peek", "off"]

OPENING_SCORE = 500
RUN_SCORE = 100


class Step(StrEnum):
    """What one undo would take back."""

    MOVE = "m"
    TURN = "t"  # a move that turned a card
    DEAL = "d"


class Game:
    def __init__(self, deck: Deck, undo: UndoRule = "free", hint_limit: int | None = None) -> None:
        self.board = Board.opening(deck)
        self.moves = 0
        self.undos = 0
        self.hints = 0
        self.steps: list[Step] = []
        self.hinted_board: Board | None = None
        self._earlier: list[Board] = []
        self._undo_rule = undo
        self._hint_limit = hint_limit

    @property
    def score(self) -> int:
        return OPENING_SCORE - self.moves - self.undos + RUN_SCORE * self.board.cleared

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
            board = self.board.moved(action)
            self._step_to(board, Step.TURN if board.hidden < self.board.hidden else Step.MOVE)
        elif action == "deal":
            self._step_to(self.board.dealt(), Step.DEAL)
        elif action == "undo":
            self.board = self._earlier.pop()
            self.steps.pop()
            self.undos += 1
        else:
            self.hints += 1
            self.hinted_board = self.board

    def _step_to(self, board: Board, step: Step) -> None:
        self._earlier.append(self.board)
        self.steps.append(step)
        self.board = board
        self.moves += 1

    def _undo_refusal(self) -> Refusal | None:
        if self._undo_rule == "off":
            return Refusal.UNDO_OFF
        if not self.steps:
            return Refusal.NOTHING_TO_UNDO
        if self._undo_rule == "no_peek" and self.steps[-1] is not Step.MOVE:
            return Refusal.UNDO_WOULD_PEEK
        return None
