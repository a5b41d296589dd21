"""Measures what honest play wins from the luck check's bet, on the deals of each grade.

A few games win nearly all of it, so a plain mean would take too many of them. Instead, each new
card is drawn in proportion to the bet on it, which makes a deck as much more likely as its winnings
are large. A grade's mean winnings are then its share of these decks, over its usual third.
"""

from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat
from math import log10, sqrt
from random import Random

from bench.honest_games import styles_of_a_player
from spider_race.engine.board import COLUMNS, OPENING_CARDS, OPENING_HIDDEN, Board, Column, Move
from spider_race.engine.cards import Card
from spider_race.engine.deck import DECK_SIZE, SUIT_MODES, Deck, deck_of
from spider_race.engine.hints import Hint
from spider_race.features.fair_play.luck import STAKES, for_dealt_card, for_turned_card
from spider_race.strategy.grading import GRADES, Grade, grade_of
from spider_race.strategy.player import after, plans_from

DECKS = 800


class LuckyGame:
    """A game whose unseen cards change places, so that each new one follows the bet."""

    def __init__(self, cards: Deck, suits: int, dice: Random) -> None:
        self.cards = list(cards)
        self.board = Board.opening(cards)
        self._unseen = [*range(OPENING_HIDDEN), *range(OPENING_CARDS, DECK_SIZE)]
        self._stakes = STAKES[suits]
        self._dice = dice

    def play(self, move: Hint) -> None:
        if not isinstance(move, Move):
            first = DECK_SIZE - len(self.board.stock)
            for place, column in enumerate(self.board.columns, first):
                self._draw(place, for_dealt_card(column, self._stakes))
            self._lay_unseen_cards()
        before, columns = self.board.columns, after(self.board, [move]).columns
        turned = [i for i in range(COLUMNS) if len(columns[i].down) < len(before[i].down)]
        known = [column for i, column in enumerate(columns) if column.up and i not in turned]
        for index in turned:
            place = index + COLUMNS * len(columns[index].down)
            self._draw(place, for_turned_card(known, self._stakes))
        self._lay_unseen_cards()
        self.board = after(self.board, [move])

    def _draw(self, place: int, weight_of: Callable[[Card], float]) -> None:
        cards = self.cards
        (drawn,) = self._dice.choices(self._unseen, [weight_of(cards[i]) for i in self._unseen])
        cards[place], cards[drawn] = cards[drawn], cards[place]
        self._unseen.remove(place)

    def _lay_unseen_cards(self) -> None:
        cards, board = tuple(self.cards), self.board
        columns = tuple(
            Column(cards[index::COLUMNS][: len(column.down)], column.up)
            for index, column in enumerate(board.columns)
        )
        self.board = Board.of(columns, cards[DECK_SIZE - len(board.stock) :], board.runs)


def grade_of_lucky_deck(number: int, suits: int) -> Grade:
    dice = Random(f"lucky {number}")
    game = LuckyGame(deck_of(f"lucky {number}", suits), suits, dice)
    _, styles = styles_of_a_player(suits, dice)
    for style in styles:
        if not (moves := next(plans_from(game.board, suits, style), None)):
            break
        for move in moves:
            game.play(move)
    return grade_of(tuple(game.cards), suits)


def report(suits: int, counts: Counter[Grade]) -> None:
    print(f"{suits} suits, log10 of the mean winnings of {counts.total()} honest games")
    for grade in GRADES:
        share = counts[grade] / counts.total()
        bound = share + 2 * sqrt(share * (1 - share) / counts.total())
        mean, most = log10(share * len(GRADES)), log10(bound * len(GRADES))
        print(f"  {grade}: {mean:.3f}, and {most:.3f} with two standard errors")


def main() -> None:
    with ProcessPoolExecutor() as pool:
        for suits in SUIT_MODES:
            report(suits, Counter(pool.map(grade_of_lucky_deck, range(DECKS), repeat(suits))))


if __name__ == "__main__":
    main()
