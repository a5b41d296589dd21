"""Random tournaments through real sockets, against rules that are written out here anew."""

import random
from dataclasses import dataclass, field

import pytest

from spider_race.engine.game import Game
from tests.support.tournaments import deal_of, make_cup

OPENING = (0, -44)


@dataclass
class Played:
    """One deal, as the model sees it. Higher progress is better."""

    game: Game
    solution: list
    begun: int
    progress: tuple = OPENING
    reached_at: int = 0
    has_stopped: bool = False

    @property
    def runs(self):
        return self.progress[0]


@dataclass
class Model:
    site: object
    cup: object
    dice: random.Random
    deals: dict = field(default_factory=dict)  # by entrant, all that they have played
    skew: int = 0  # what restarts have added to the clocks

    @property
    def now(self):
        return self.site.clock.now() + self.skew

    async def sit_down(self, entrant):
        await self.cup.sit_down(entrant)
        deal = await deal_of(self.site, entrant)
        played = Played(Game(deal.cards), list(deal.solution), self.now)
        self.deals.setdefault(entrant, []).append(played)

    async def play(self, entrant):
        played = self.deals[entrant][-1]
        if played.has_stopped:
            return
        count = self.dice.choice([2, 2, 30, 200])
        line, played.solution = played.solution[:count], played.solution[count:]
        await entrant.play(*line)
        for action in line:
            played.game.play(action)
            progress = played.game.board.cleared, -played.game.board.hidden
            if progress > played.progress:
                played.progress, played.reached_at = progress, self.now
        played.has_stopped = played.runs == 8

    async def resign(self, entrant):
        await entrant.ask("resign")
        self.deals[entrant][-1].has_stopped = True

    async def restart(self, playing):
        outage_ms = self.dice.choice([0, 10**7])
        await self.site.restart(outage_ms)
        await self.cup.view()
        self.skew += 1000 - outage_ms
        for entrant in playing:
            await entrant.enter(entrant.room)

    async def assert_table(self, points, tie_break):
        """Both by entrant. A higher tie-break is better."""
        rank = {entrant: (points[entrant], tie_break[entrant]) for entrant in points}
        expected = {
            entrant.id: (points[entrant], 1 + sum(other > own for other in rank.values()))
            for entrant, own in rank.items()
        }
        table = (await self.cup.view())["table"]
        assert {row["player"]: (row["points"], row["place"]) for row in table} == expected


def points_and_runs(rounds, entrants):
    points, runs = dict.fromkeys(entrants, 0), dict.fromkeys(entrants, 0)
    for results in rounds:
        kept = {e: (p.progress, -p.reached_at) for e, p in results.items() if e in points}
        for entrant, own in kept.items():
            points[entrant] += sum(other < own for other in kept.values())
            runs[entrant] += results[entrant].runs
    return points, runs


@pytest.mark.parametrize("seed", range(4))
async def test_rounds_agree_with_the_model(site, seed):
    dice = random.Random(seed)
    names = "ABCDEFGHIJK"[: dice.choice([3, 11])]
    cup = await make_cup(site.url, *names, rounds=3, break_s=None, time_limit_s=7200)
    model, rounds = Model(site, cup, dice), []
    for number in (1, 2, 3):
        await cup.post("start")
        playing = list(cup.entrants)
        for entrant in playing:
            await model.sit_down(entrant)
        for _ in range(14):
            entrant, step = dice.choice(playing), dice.random()
            if step < 0.7:
                await model.play(entrant)
            elif step < 0.85:
                site.clock.advance(dice.choice([1, 20_000]))
            elif step < 0.92 and number < 3 and (await cup.view())["phase"] == "running":
                await cup.join("Late")
            else:
                await model.restart(playing)
        for entrant in playing:
            await model.resign(entrant)
        await cup.reaches("break" if number < 3 else "finished", number)
        rounds.append({entrant: model.deals[entrant][-1] for entrant in playing})
        if len(cup.entrants) > 2 and dice.random() < 0.4 and number < 3:
            await cup.post("remove", player=cup.entrants.pop(dice.randrange(3)).id)
        if dice.random() < 0.4:
            await model.restart([])

        await model.assert_table(*points_and_runs(rounds, cup.entrants))


def sprint_tie_break(deals):
    unwon = [(each.progress, -each.reached_at) for each in deals if each.runs < 8]
    last_win = max((each.reached_at for each in deals if each.runs == 8), default=0)
    return max([*(each for each in unwon if each[0] > OPENING), (OPENING, -last_win)])


@pytest.mark.parametrize("seed", range(4))
async def test_a_sprint_agrees_with_the_model(site, seed):
    dice = random.Random(seed)
    cup = await make_cup(site.url, *"ABC", format="sprint", time_limit_s=7200)
    model = Model(site, cup, dice)
    await cup.post("start")
    for entrant in cup.entrants:
        await model.sit_down(entrant)

    async def assert_table():
        runs = {entrant: [each.runs for each in deals] for entrant, deals in model.deals.items()}
        points = {entrant: sum(each) + 2 * each.count(8) for entrant, each in runs.items()}
        await model.assert_table(points, {e: sprint_tie_break(d) for e, d in model.deals.items()})

    for _ in range(40):
        entrant, step = dice.choice(cup.entrants), dice.random()
        played = model.deals[entrant][-1]
        if step < 0.4:
            await model.play(entrant)
        elif step < 0.6 and (played.runs == 8 or model.now - played.begun >= 10_000):
            await cup.post("next", entrant)
            await model.sit_down(entrant)
        elif step < 0.6:
            assert await cup.refusal("next", entrant) == "next_too_soon"
        elif step < 0.85:
            site.clock.advance(dice.choice([1000, 9000]))
        elif step < 0.9:
            await model.resign(entrant)
        elif step < 0.95:
            await model.sit_down(await cup.join("Late"))
        else:
            await model.restart(cup.entrants)
        await assert_table()
    site.clock.advance(7_200_000)
    await cup.reaches("finished")
    await model.restart([])
    await assert_table()
