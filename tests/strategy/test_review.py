from statistics import fmean

from spider_race.engine.board import Board
from spider_race.engine.deck import deck_of
from spider_race.engine.game import Game
from spider_race.strategy.decisions import MOST_DECISIONS, decisions_in
from spider_race.strategy.judgements import Judge
from spider_race.strategy.levels import style_of
from spider_race.strategy.player import play
from spider_race.strategy.review import review_of
from tests.support.decks import QUICK_RUN


def reviewed(cards, suits, actions):
    judge = Judge(suits)
    judgements = [judge.judgement_on(decision) for decision in decisions_in(cards, actions)]
    return review_of(actions, judge.chance_on(Board.opening(cards)), judgements)


def test_dealing_over_good_moves_is_the_costliest_moment_and_the_better_moves_are_legal():
    cards = tuple(QUICK_RUN.cards)
    review = reviewed(cards, 1, [*QUICK_RUN.line[:-1], "deal"])

    moment = review.moments[0]
    assert (moment.action, moment.why) == (len(QUICK_RUN.line) - 1, "clears_run")
    game = Game(cards)
    for action in [*QUICK_RUN.line[:-1], *moment.better]:
        game.play(action)


def test_a_decision_is_judged_alike_whatever_cards_it_brings():
    cards = deck_of("hindsight", 2)
    other = (*cards[:54], *reversed(cards[54:]))
    one, two = (Judge(2).judgement_on(decisions_in(each, ["deal"])[0]) for each in (cards, other))

    assert one.loss > 0
    assert (one.loss, one.chance_lost, one.better) == (two.loss, two.chance_lost, two.better)
    assert one.luck != two.luck


def test_an_undo_brings_back_the_chance_and_cards_seen_before_are_not_judged_again():
    review = reviewed(deck_of("undo", 1), 1, ["deal", "hint", "undo", "deal"])

    opening, dealt, *_ = review.chance
    assert review.chance == [opening, dealt, dealt, opening, dealt]
    assert (opening != dealt, review.decisions) == (True, 1)


def test_accuracy_puts_the_regular_above_the_novice():
    def accuracy_of(level):
        decks = [deck_of(f"accuracy-{number}", 4) for number in range(4)]
        lines = [play(Board.opening(cards), 4, style_of(level, 4))[:60] for cards in decks]
        games = zip(decks, lines, strict=True)
        return fmean(reviewed(cards, 4, line).accuracy for cards, line in games)

    assert accuracy_of("novice") < accuracy_of("regular")


def test_a_very_long_game_has_a_bounded_number_of_decisions():
    assert len(decisions_in(deck_of("long", 1), ["deal", "undo"] * 10_000)) <= MOST_DECISIONS
