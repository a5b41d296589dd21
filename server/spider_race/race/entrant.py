"""One player in one race."""

from array import array
from enum import StrEnum
from typing import NamedTuple

from spider_race.engine.board import Board
from spider_race.engine.game import Action, Game
from spider_race.race.ghosts import Ghost, Timeline
from spider_race.race.ranking import Best


class Status(StrEnum):
    WAITING = "waiting"
    READY = "ready"
    PLAYING = "playing"
    WON = "won"
    RESIGNED = "resigned"
    TIMED_OUT = "timed_out"


class Milestone(NamedTuple):
    """The best progress and the fewest deals left, at a moment when either improved."""

    time_ms: int
    cleared: int
    hidden: int
    stock: int


class Entrant:
    __slots__ = (
        "_times_ms", "actions", "best", "game", "ghost", "last_action_ms", "milestones", "name",
        "player", "seq", "status", "time_ms",
    )  # fmt: skip

    def __init__(self, player: str, name: str, game: Game, ghost: Ghost | None = None) -> None:
        self.player = player
        self.name = name
        self.game = game
        self.ghost = ghost
        self.status = Status.PLAYING
        self.seq = 0
        self.actions: list[Action] = []
        self._times_ms = array("q")  # not paired with the actions: that takes ten times the memory
        self.best = Best(0, game.board.hidden, at_ms=0)
        self.milestones = [Milestone(0, 0, game.board.hidden, game.board.deals_left)]
        self.last_action_ms = 0
        self.time_ms: int | None = None

    @property
    def is_playing(self) -> bool:
        return self.time_ms is None

    def timeline(self, first_seq: int = 1) -> Timeline:
        skipped = first_seq - 1
        return tuple(zip(self._times_ms[skipped:], self.actions[skipped:], strict=True))

    def play(self, action: Action, time_ms: int) -> None:
        before = self.game.board
        self.game.play(action)
        self.seq += 1
        self.actions.append(action)
        self._times_ms.append(time_ms)
        self.last_action_ms = time_ms
        board = self.game.board
        if board.hidden < self.best.hidden or board.runs or board.stock is not before.stock:
            self._note_progress(board, time_ms)

    def _note_progress(self, board: Board, time_ms: int) -> None:
        reached = Best(board.cleared, board.hidden, time_ms)
        if reached.beats(self.best):
            self.best = reached
        stock = min(board.deals_left, self.milestones[-1].stock)
        if self.best is reached or stock < self.milestones[-1].stock:
            self.milestones.append(Milestone(time_ms, self.best.cleared, self.best.hidden, stock))
        if board.is_won:
            self.stop(Status.WON, time_ms)

    def next_ghost_step_ms(self) -> int | None:
        """When a ghost next does something: an action, or ending its play."""
        if self.ghost is None or not self.is_playing:
            return None
        timeline = self.ghost.timeline
        return timeline[self.seq][0] if self.seq < len(timeline) else self.ghost.end_ms

    def play_ghost_until(self, until_ms: float) -> bool:
        """Play a ghost's timeline up to then, and say whether there was anything to play."""
        did_anything = False
        while (
            self.ghost
            and (time_ms := self.next_ghost_step_ms()) is not None
            and time_ms <= until_ms
        ):
            did_anything = True
            if self.seq < len(self.ghost.timeline):
                self.play(self.ghost.timeline[self.seq][1], time_ms)
            else:
                self.stop(Status.RESIGNED if self.ghost.resigns else Status.TIMED_OUT, time_ms)
        return did_anything

    def stop(self, status: Status, time_ms: int) -> None:
        self.status = status
        self.time_ms = time_ms
