"""A model of quick, honest people. No timings of real ones went into it."""

from collections.abc import Iterator
from random import Random

from spider_race.engine.board import COLUMNS, Board, Move
from spider_race.engine.deck import Deck
from spider_race.engine.game import Action, Game
from spider_race.race.entrant import Entrant
from spider_race.strategy.levels import style_of
from spider_race.strategy.planner import Style
from spider_race.strategy.player import after, plans_from
from spider_race.strategy.weights import Weights

_SPREAD = 0.3  # of each weight
_HASTY_SHARE = 0.1  # of decisions, in which they take the first good move
_MOST_PLANS = 150
_MOVE_S = 0.5, 1.2  # a player's mean lies between these
_LOOK_S = 0.3  # more, after a new card
_BURST_MS = 5
_OFFLINE_MS = 1000  # of an outage, only this much is on the clock


def _as_scanned(board: Board, order: list[int]) -> Board:
    """Each player looks over the columns in an order of their own, which settles equal moves."""
    rows = range(0, len(board.stock), COLUMNS)
    stock = tuple(board.stock[row + index] for row in rows for index in order)
    return Board.of(tuple(board.columns[index] for index in order), stock)


def _varied(weights: Weights, dice: Random) -> Weights:
    return Weights(*(each * dice.uniform(1 - _SPREAD, 1 + _SPREAD) for each in weights))


def styles_of_a_player(suits: int, dice: Random) -> tuple[list[int], Iterator[Style]]:
    """Returns a bot's order of scanning the columns, and a style for each of its plans.

    The bot's tastes are its own and waver, and it is sometimes hasty.
    """
    usual = style_of(dice.choice(("novice", "regular", "regular")), suits)
    tastes, order = _varied(usual.weights, dice), dice.sample(range(COLUMNS), COLUMNS)
    widths = (1 if dice.random() < _HASTY_SHARE else usual.width for _ in range(_MOST_PLANS))
    return order, (Style(_varied(tastes, dice), width, usual.patience) for width in widths)


def _plans(cards: Deck, suits: int, dice: Random) -> Iterator[list[Action]]:
    order, styles = styles_of_a_player(suits, dice)
    board = _as_scanned(Board.opening(cards), order)
    for style in styles:
        if not (moves := next(plans_from(board, suits, style), None)):
            return
        board = after(board, moves)
        yield [
            Move(order[each.source], order[each.target], each.size) if each != "deal" else each
            for each in moves
        ]


def honest_line(cards: Deck, suits: int, dice: Random) -> list[Action]:
    """Now and then the player takes back some moves, and redoes them."""
    kept: list[Action] = []
    line: list[Action] = []
    for moves in _plans(cards, suits, dice):
        kept += moves
        line += moves
        if dice.random() < 0.05:
            redone = kept[-dice.randint(1, 30) :]
            line += ["undo" for _ in redone]
            line += redone
    return line


def _playable_offline(line: list[Action], start: int, cards: Deck) -> range:
    """From there until the line needs a card that only the server could have shown."""
    game, unknown = Game(cards), set[int]()
    for index, action in enumerate(line):
        if unknown and (not isinstance(action, Move) or unknown & {action.source, action.target}):
            return range(start, index)
        before = game.board
        game.play(action)
        if index >= start and (action == "deal" or game.board.hidden < before.hidden):
            unknown.update([action.source] if isinstance(action, Move) else range(COLUMNS))
    return range(start, len(line))


def at_a_quick_pace(cards: Deck, line: list[Action], dice: Random) -> Entrant:
    """With bursts: undo and redo, moves in several steps, auto-finish, and a resend."""
    timing, entrant = Game(cards), Entrant("", Game(cards))
    mean_s = dice.uniform(*_MOVE_S)
    resent = _playable_offline(line, dice.randrange(len(line)), cards)
    furthest, has_news = 0, True
    for index, action in enumerate(line):
        before = timing.board
        is_redone = action == "undo" or len(timing.steps) < furthest
        timing.play(action)
        shows_cards = timing.board.hidden < before.hidden or action == "deal"
        finishes_itself = not before.hidden and not before.stock
        is_a_step = not (has_news or shows_cards) and dice.random() < 0.5
        if index == resent.start:
            pause_ms = _OFFLINE_MS
        elif index in resent or is_redone or finishes_itself or is_a_step:
            pause_ms = _BURST_MS
        else:
            unevenness = dice.lognormvariate(-0.125, 0.5)
            pause_ms = round(1000 * (mean_s + _LOOK_S * has_news) * unevenness)
        entrant.play(action, entrant.last_action_ms + pause_ms)
        has_news, furthest = shows_cards and not is_redone, max(furthest, len(timing.steps))
    return entrant
