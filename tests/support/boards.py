"""Boards drawn as text, and games played by rote."""

import random

from spider_race.engine.board import COLUMNS, Board, Column
from spider_race.engine.deck import deck_of
from spider_race.engine.game import Game
from spider_race.engine.hints import ranked_hints

KING_TO_TWO = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"


def column_of(text):
    """In "4H 2S | 9S 8S", the cards before the bar lie face down."""
    down, _, up = text.rpartition("|")
    return Column(tuple(down.split()), tuple(up.split()))


def board_of(*columns, stock="", rest="KC"):
    """Columns that aren't drawn hold `rest`: by default a king, which is in nobody's way."""
    drawn = [*columns, *[rest] * (COLUMNS - len(columns))]
    return Board.of(tuple(map(column_of, drawn)), tuple(stock.split()))


def game_on(board, **rules):
    game = Game(deck_of("any", 1), **rules)
    game.board = board
    return game


def random_action(game, dice: random.Random):
    """Leans towards good moves, so that runs are cleared too."""
    good = ranked_hints(game.board)[:1]
    other = [*game.board.legal_moves(), "deal", "undo", "undo", "hint"]
    legal = [action for action in other if game.refusal(action) is None]
    return dice.choice(good if good and dice.random() < 0.8 else legal)


def hinted_line(deck):
    """The actions of a player who always takes the first hint, and the board they end on."""
    game, line = Game(deck), []
    while hints := ranked_hints(game.board):
        game.play(hints[0])
        line.append(hints[0])
    return line, game.board
