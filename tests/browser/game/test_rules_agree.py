"""The page's rules, held to vectors that the server's engine makes."""

import json
import random

import pytest

from spider_race.engine.board import Move
from spider_race.engine.deck import deck_of
from spider_race.engine.game import Game
from spider_race.engine.hints import ranked_hints
from tests.support.boards import random_action
from tests.support.visitor import IMPORT, as_sent

JUDGE = f"""async (vectors) => {{
    const rules = await ({IMPORT})("game/rules.js");
    const {{ cameTrue }} = await ({IMPORT})("game/position.js");
    const {{ impasse }} = await ({IMPORT})("game/advice.js");
    return JSON.parse(vectors).map(({{ board, tries, move, after }}) => ({{
        refusals: [...tries.map((m) => rules.moveRefusal(board, m)), rules.dealRefusal(board)],
        foresees: !move || cameTrue(rules.moved(board, move), after),
        stuck: impasse(board) === "no_useful_move",
    }}));
}}"""


def vectors_of(seed, suits):
    game, dice = Game(deck_of(seed, suits)), random.Random(seed)
    for _ in range(250):
        board, action = game.board, random_action(game, dice)
        game.play(action)
        wild = [Move(dice.randrange(10), dice.randrange(10), dice.randint(1, 3)) for _ in range(5)]
        tries = [*board.legal_moves(), *wild]
        refusals = [*map(board.refusal, tries), board.deal_refusal()]
        move = action if isinstance(action, Move) else None
        question = {
            "board": as_sent(board),
            "tries": tries,
            "move": move,
            "after": as_sent(game.board),
        }
        yield (
            question,
            {
                "refusals": [refusal and refusal.name.lower() for refusal in refusals],
                "foresees": True,
                "stuck": not (board.stock or board.is_won or ranked_hints(board)),
            },
        )


@pytest.mark.parametrize("suits", [1, 2, 4])
async def test_the_page_judges_boards_as_the_server_does(site, visit, suits):
    vectors = [vector for n in range(3) for vector in vectors_of(f"vector-{n}", suits)]
    questions, answers = zip(*vectors, strict=True)
    page = (await visit()).page
    await page.goto(site.url)
    assert await page.evaluate(JUDGE, json.dumps(questions)) == list(answers)
