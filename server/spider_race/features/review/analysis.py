"""Finds the last position of a player's game from which the solver can still win."""

from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

from spider_race.engine.game import Action
from spider_race.race.deal import Solution

_MOST_ROUNDS = 3

# Takes a line of play and whether to try hard. Returns a win from the line's end, or None.
Solver = Callable[[Sequence[Action], bool], Awaitable[Solution | None]]


class Analysis(NamedTuple):
    keep: int  # how many of the player's actions lead to the position
    solution: Solution | None  # None if no win was found even from the opening


def final_line(actions: Sequence[Action]) -> list[int]:
    """Returns the indexes of the moves and deals that were never undone."""
    standing: list[int] = []
    for index, action in enumerate(actions):
        if action == "undo":
            standing.pop()
        elif action != "hint":
            standing.append(index)
    return standing


async def analyse(actions: Sequence[Action], known: Solution | None, solve: Solver) -> Analysis:
    """Bisects the final line for the turning point, since a game once lost stays lost.

    The solver can miss a win. So the first position that it fails at gets a harder try, and if
    that succeeds the halving goes on from there.
    """
    indexes = final_line(actions)
    line = [actions[index] for index in indexes]
    if solution := await solve(line, False):
        return Analysis(len(actions), solution)
    won, solution = 0, known
    for _ in range(_MOST_ROUNDS):
        lost = len(line)
        while lost - won > 1:
            middle = (won + lost) // 2
            if found := await solve(line[:middle], False):
                won, solution = middle, found
            else:
                lost = middle
        if won == len(line) or not (found := await solve(line[:lost], True)):
            break
        won, solution = lost, found
    solution = solution or await solve([], True)
    return Analysis([*indexes, len(actions)][won], solution)
