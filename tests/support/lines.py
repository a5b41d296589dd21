"""Lines of play that between them meet every rule, for holding the page to the server."""

import random

from spider_race.engine.deck import deck_of
from spider_race.engine.game import Game
from tests.support.boards import random_action
from tests.support.decks import QUICK_RUN, Stacked


def random_line(seed, suits, undo="free", length=200):
    cards, dice = deck_of(seed, suits), random.Random(seed)
    game, line = Game(cards, undo), []
    while len(line) < length and not game.board.is_won:
        line.append(random_action(game, dice))
        game.play(line[-1])
    return Stacked(list(cards), line)


def run_cleared_by_a_deal():
    """The line builds from king to two, and its deal brings the ace."""
    cards, line = list(QUICK_RUN.cards), QUICK_RUN.line
    dealt_onto_the_run = 54 + line[0].target
    spare_ace = cards.index("AS", 54)
    cards[dealt_onto_the_run], cards[spare_ace] = cards[spare_ace], cards[dealt_onto_the_run]
    return Stacked(cards, [*line[:-1], "deal"])
