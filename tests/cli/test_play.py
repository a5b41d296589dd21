import json

import pytest

from spider_race.engine.deck import deck_of
from spider_race.engine.game import Game
from spider_race.engine.notation import line_in
from tests.support.process import outcome_of


async def test_a_seed_and_its_cards_give_the_same_legal_game():
    cards = deck_of("cli", 1)
    command = "play", "--suits", 1, "--level", "Regular", "--json"
    _, by_seed, _ = await outcome_of(*command, "--seed", "cli")
    _, by_cards, _ = await outcome_of(*command, "--cards", ", ".join(cards).lower())

    game, answer = Game(cards, undo="off"), json.loads(by_seed)
    for move in line_in(answer["moves"]):
        game.play(move)
    assert (by_cards, answer["won"]) == (by_seed, game.board.is_won)
    assert game.moves > 50


@pytest.mark.parametrize(
    ("deal", "told"),
    [((), "either"), (("--seed", "a", "--cards", "KS"), "either"), (("--cards", "KS"), "104")],
)
async def test_a_wrong_deal_is_refused_in_words(deal, told):
    code, _, errors = await outcome_of("play", "--suits", 1, *deal)
    assert (code, told in errors) == (2, True)
