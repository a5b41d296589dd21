"""Measures luck as the winnings of a bet that a player will turn just the card that they need.

To an honest player, a card that they see for the first time is as likely to be any unseen card.
So however the bet is spread, it wins nothing on average, and the winnings reach K times the stake
with a probability of 1/K at most. One who knows the deal steers towards the cards that help.

A deal that is known to be easy has more helpful cards than a random one, so there the bet wins even
on honest play. Each race on an easy deal is charged for that.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from math import log10
from typing import NamedTuple

from spider_race.engine.board import COLUMNS, Board, Column
from spider_race.engine.cards import RANK_OF, RANKS, Card, fits, fits_in_suit, run_length, suit_of
from spider_race.engine.deck import Deck
from spider_race.engine.game import Action, Game
from spider_race.strategy.grading import Grade

# A result is held once log10 of its player's winnings reaches this. An honest player can expect a
# million races or more before that, on deals picked blindly.
HELD_FROM = 6


class Stakes(NamedTuple):
    """How much more is bet on a card that helps than on another: in suit, and off suit."""

    goes_on_a_column: tuple[float, float]
    takes_a_run: tuple[float, float]
    is_dealt_onto_its_place: tuple[float, float]


# By suits. Of a few round values, these won most on the solver's lines.
STAKES = {
    1: Stakes((1.25, 1), (1, 1), (1.5, 1)),
    2: Stakes((2, 1.5), (1.5, 1), (2, 1)),
    4: Stakes((2, 1.5), (1.5, 1), (3, 1)),
}

# By suits, log10 of the mean winnings of honest play on easy deals, plus two standard errors,
# rounded up. `make bench-luck-by-grade` measures them; run it if the stakes or the grading change.
# Other grades win less than the stake. They get no credit for it, since a player who resigned at
# once would collect that credit too.
_ALLOWANCE_ON_EASY = {1: 0.15, 2: 0.35, 4: 0.3}


class LuckMeter:
    def __init__(self, cards: Deck, grade: Grade | None) -> None:
        suits = len(set(map(suit_of, cards)))
        self.luck = -_ALLOWANCE_ON_EASY[suits] if grade == "easy" else 0.0  # log10 of the winnings
        self._stakes = STAKES[suits]
        self._game = Game(cards)
        board = self._game.board
        self._unseen = Counter(board.stock + sum((column.down for column in board.columns), ()))
        # The lowest counts so far, since a card that is seen again after an undo is no news.
        self._face_down = [len(column.down) for column in board.columns]
        self._deals_left = board.deals_left

    def play(self, action: Action) -> None:
        before = self._game.board
        self._game.play(action)
        board = self._game.board
        if board.deals_left < self._deals_left:
            self._deals_left = board.deals_left
            for column, card in zip(before.columns, before.stock[:COLUMNS], strict=True):
                self._bet(for_dealt_card(column, self._stakes), card)
        if board.hidden < before.hidden:
            self._bet_on_turned_cards(board)

    def _bet_on_turned_cards(self, board: Board) -> None:
        columns = board.columns
        turned = [i for i, column in enumerate(columns) if len(column.down) < self._face_down[i]]
        known = [column for i, column in enumerate(columns) if column.up and i not in turned]
        for index in turned:
            self._face_down[index] = len(columns[index].down)
            self._bet(for_turned_card(known, self._stakes), columns[index].up[0])

    def _bet(self, weight_of: Callable[[Card], float], card: Card) -> None:
        staked = sum(count * weight_of(each) for each, count in self._unseen.items() if count)
        self.luck += log10(weight_of(card) * self._unseen.total() / staked)
        self._unseen[card] -= 1


def for_dealt_card(column: Column, stakes: Stakes) -> Callable[[Card], float]:
    in_suit, off_suit = stakes.is_dealt_onto_its_place

    def weight_of(card: Card) -> float:
        if fits_in_suit(card, column.up[-1]):
            return in_suit
        return off_suit if fits(card, column.up[-1]) else 1

    return weight_of


def for_turned_card(others: Sequence[Column], stakes: Stakes) -> Callable[[Card], float]:
    ends = [column.up[-1] for column in others]
    heads = [column.up[-run_length(column.up)] for column in others]
    goes_on = _neighbours(ends, -1, *stakes.goes_on_a_column)
    takes = _neighbours(heads, 1, *stakes.takes_a_run)
    return lambda card: goes_on(card) * takes(card)


def _neighbours(
    cards: Sequence[Card], step: int, in_suit: float, off_suit: float
) -> Callable[[Card], float]:
    """Weighs a card by whether it is that many ranks from one of these."""
    near = [card for card in cards if 0 <= RANK_OF[card] + step < len(RANKS)]
    exact = {RANKS[RANK_OF[card] + step] + suit_of(card) for card in near}
    ranks = {card[0] for card in exact}
    return lambda card: in_suit if card in exact else off_suit if card[0] in ranks else 1
