"""Whom the checks hold: a model's honest players, scripts, copies, and the solver's lines."""

from collections import Counter
from collections.abc import Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import combinations, repeat
from random import Random
from statistics import fmean, median
from typing import NamedTuple

from bench.honest_games import at_a_quick_pace, honest_line
from spider_race.engine.deck import SUIT_MODES, Deck, deck_of
from spider_race.engine.game import Action, Game
from spider_race.features.fair_play.lines import SHARED_BY_A_COPY, fingerprints
from spider_race.features.fair_play.luck import HELD_FROM, LuckMeter
from spider_race.features.fair_play.pace import fastest_pace_ms, is_too_fast
from spider_race.race.entrant import Entrant
from spider_race.refusal import RefusedError
from spider_race.solver.solve import solve, widths
from spider_race.strategy.grading import Grade, grade_of

DEALS = 100
PLAYERS = 20  # on each deal
SWAPS = 5
CAREERS = 200
LONGEST_CAREER = 1000


class Day(NamedTuple):
    """What came of one proven deal."""

    grade: Grade
    paces_ms: list[int]
    too_fast: int
    shared: list[int]  # by each honest line, with the earlier one that is most like it
    honest_luck: list[float]
    solvers_luck: float
    scripts_held: list[bool]
    copies_held: list[bool]


def _played(cards: Deck, line: Iterable[Action], pauses_ms: Iterable[int]) -> Entrant:
    entrant = Entrant("", Game(cards))
    for action, pause_ms in zip(line, pauses_ms, strict=False):
        entrant.play(action, entrant.last_action_ms + pause_ms)
    return entrant


def _luck_of(cards: Deck, grade: Grade, line: Iterable[Action]) -> float:
    meter = LuckMeter(cards, grade)
    for action in line:
        meter.play(action)
    return meter.luck


def _with_swaps(cards: Deck, line: Sequence[Action], dice: Random) -> Entrant:
    """Pairs of neighbouring moves change places, where the game still ends as it did."""
    copy, swaps = _played(cards, line, repeat(0)), 0
    for index in dice.sample(range(len(line) - 1), len(line) - 1):
        changed = list(copy.actions)
        changed[index : index + 2] = changed[index + 1], changed[index]
        try:
            tried = _played(cards, changed, repeat(0))
        except RefusedError:
            continue
        if tried.game.board == copy.game.board and changed != copy.actions:
            copy, swaps = tried, swaps + 1
        if swaps == SWAPS:
            break
    return copy


def _most_shared(lines: Sequence[set[int]]) -> list[int]:
    most: Counter[int] = Counter()
    for earlier, later in combinations(range(len(lines)), 2):
        most[later] = max(most[later], len(lines[earlier] & lines[later]))
    return list(most.values())


def _day(number: int, suits: int) -> Day | None:
    cards, dice = deck_of(f"fair play {number}", suits), Random(number)
    solution = solve(Game(cards).board, widths(suits)[:1])
    if solution is None:
        return None
    lines = [honest_line(cards, suits, dice) for _ in range(PLAYERS)]
    people = [at_a_quick_pace(cards, line, dice) for line in lines]
    with_a_pause = [20] * len(solution)
    with_a_pause[dice.randrange(len(solution))] = 600_000
    scripts = [_played(cards, solution, pauses) for pauses in (repeat(20), with_a_pause)]
    winners = [[*solution], *(each.actions for each in people if each.game.board.is_won)][:3]
    copies = []
    for line in winners:
        original = set(fingerprints(_played(cards, line, repeat(0)).game))
        for copy in (_played(cards, line, repeat(0)), _with_swaps(cards, line, dice)):
            copies.append(len(original.intersection(fingerprints(copy.game))) >= SHARED_BY_A_COPY)
    grade = grade_of(cards, suits)
    return Day(
        grade=grade,
        paces_ms=[pace for each in people if (pace := fastest_pace_ms(each.milestones))],
        too_fast=sum(is_too_fast(each.milestones) for each in people),
        shared=_most_shared([set(fingerprints(each.game)) for each in people]),
        honest_luck=[_luck_of(cards, grade, line) for line in lines],
        solvers_luck=_luck_of(cards, grade, solution),
        scripts_held=[is_too_fast(each.milestones) for each in scripts],
        copies_held=copies,
    )


def _careers(lucks: Sequence[float]) -> list[int | None]:
    """After how many races, drawn from these, each of some players is held. None if never."""
    dice = Random(0)

    def career() -> int | None:
        luck = 0.0
        for races in range(1, LONGEST_CAREER + 1):
            luck = max(0, luck + dice.choice(lucks))
            if luck >= HELD_FROM:
                return races
        return None

    return [career() for _ in range(CAREERS)]


def _report(suits: int, days: Sequence[Day]) -> None:
    shared = [count for day in days for count in day.shared]
    luck = [each for day in days for each in day.honest_luck]
    on_easy = [each for day in days if day.grade == "easy" for each in day.honest_luck]
    scripts = [held for day in days for held in day.scripts_held]
    copies = [held for day in days for held in day.copies_held]
    lasts = sorted(races or LONGEST_CAREER for races in _careers([d.solvers_luck for d in days]))
    print(
        f"{suits} suits, {len(luck)} honest games on {len(days)} deals\n"
        f"  too fast: {sum(day.too_fast for day in days)}; "
        f"the quickest stretch took {min(min(day.paces_ms) for day in days)} ms a card\n"
        f"  copied: {sum(count >= SHARED_BY_A_COPY for count in shared)}; "
        f"the most positions shared were {sorted(shared)[-3:]}\n"
        f"  too lucky: {sum(map(bool, _careers(luck)))} of {CAREERS} players in {LONGEST_CAREER} "
        f"races each, and {sum(map(bool, _careers(on_easy)))} on easy deals alone; "
        f"mean luck {fmean(luck):.2f} a game, and {fmean(on_easy):.2f} on easy deals\n"
        f"  scripts held: {sum(scripts)} of {len(scripts)}; "
        f"copies held: {sum(copies)} of {len(copies)}\n"
        f"  the solver's lines last {median(lasts):.0f} races (90% of players: "
        f"{lasts[CAREERS // 20]} to {lasts[-CAREERS // 20]})"
    )


def main() -> None:
    with ProcessPoolExecutor() as pool:
        for suits in SUIT_MODES:
            _report(suits, [day for day in pool.map(_day, range(DEALS), repeat(suits)) if day])


if __name__ == "__main__":
    main()
