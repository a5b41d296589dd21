"""The page's rules, held to the server's engine along whole lines of play."""

import json
import random

import pytest

from spider_race.engine.board import Move
from spider_race.engine.game import Game
from spider_race.engine.hints import ranked_hints
from spider_race.engine.notation import notation_of_line
from tests.support.boards import board_of
from tests.support.decks import WINNABLE, WITH_A_GAP, ending_without_a_useful_move, stacked
from tests.support.lines import random_line, run_cleared_by_a_deal
from tests.support.visitor import as_sent

UNDO_REFUSALS = {
    "free": {"nothing_to_undo"},
    "no_peek": {"nothing_to_undo", "undo_would_peek"},
    "off": {"undo_off"},
}
OTHER_REFUSALS = {
    *("same_column", "too_few_cards", "not_a_run", "wrong_rank"),
    *("stock_empty", "empty_column", "cannot_fill"),
}

# As at the table: the page foresees each action, and is then told the board that it led to.
FOLLOW = """({ after, impasse, refusalAt }, opening, turns, undoRule) => {
    let position = { board: opening, steps: "", before: null };
    return turns.map(({ tries, action, told }) => {
        const refusals = tries.map((each) => refusalAt(position, each, undoRule));
        const foreseen = after({ ...position, undone: undefined }, action);
        const recalled = after(position, action);
        position = after(position, action, told);
        return {
            refusals,
            foreseen: foreseen.board,
            recalled: recalled.board,
            steps: { foreseen: foreseen.steps, told: position.steps },
            stuck: impasse(position.board) === "no_useful_move",
        };
    });
}"""


def as_json(board):
    return json.loads(json.dumps(as_sent(board)))


def lines_under(undo):
    yield from (random_line(f"vector-{suits}", suits, undo) for suits in (1, 2, 4))
    yield from (WINNABLE, run_cleared_by_a_deal(), ending_without_a_useful_move())
    # The closing hint gives a turn in which a deal is tried on the line's last board.
    for cards, line in (WITH_A_GAP, stacked(deals=0, runs=4)):
        yield cards, [*line, "hint"]


def foreseeable(before, action, after):
    """The board after an action, with None for each card that only the server can name."""
    if action == "deal":
        board = as_json(before) | {"stock": after.deals_left}
        for column in board["columns"]:
            column["up"].append(None)
        return board
    board = as_json(after)
    for column, earlier in zip(board["columns"], before.columns, strict=True):
        if column["down"] < len(earlier.down):
            column["up"] = [None]
    return board


def play_turn(game, action, dice):
    """Gives what the page is asked about this turn, and what it must answer."""
    before = game.board
    wild = [Move(dice.randrange(10), dice.randrange(10), dice.randint(1, 3)) for _ in range(5)]
    tries = [*before.legal_moves(), *wild, "deal", "undo", "hint"]
    refusals = [game.refusal(each) for each in tries]
    game.play(action)
    board, steps = game.board, "".join(game.steps)
    question = {"tries": tries, "action": action, "told": as_sent(board)}
    answer = {
        "refusals": [refusal and refusal.name.lower() for refusal in refusals],
        "foreseen": foreseeable(before, action, board),
        "told": as_json(board),
        "steps": {"foreseen": steps, "told": steps},
        "stuck": not (board.stock or board.is_won or ranked_hints(board)),
    }
    return question, answer


@pytest.mark.parametrize("undo", UNDO_REFUSALS)
def test_the_page_refuses_and_foresees_every_action_as_the_engine_does(in_page, undo):
    dice, refusals_met = random.Random(undo), set()
    for cards, line in lines_under(undo):
        game = Game(tuple(cards), undo)
        opening = as_sent(game.board)
        questions, answers = zip(*(play_turn(game, action, dice) for action in line), strict=True)
        given = in_page(["game/position", "game/advice"], FOLLOW, opening, questions, undo)
        for action, page_answer, answer in zip(line, given, answers, strict=True):
            assert page_answer.pop("recalled") in (answer["foreseen"], answer.pop("told")), action
            assert page_answer == answer, action
            refusals_met.update(answer["refusals"])
    assert refusals_met == {None} | OTHER_REFUSALS | UNDO_REFUSALS[undo]


def test_a_replay_goes_through_the_engines_boards(in_page):
    replay = "({ boardsOf }, cards, line) => boardsOf(cards, line)"
    for cards, line in lines_under("free"):
        game = Game(tuple(cards))
        boards = [as_json(game.board)]
        for action in line:
            game.play(action)
            boards.append(as_json(game.board))
        assert in_page(["game/replay"], replay, cards, notation_of_line(line)) == boards


def test_after_a_reload_an_undo_waits_for_the_server_and_only_undos_can_follow(in_page):
    script = """({ after, refusalAt }, board) => {
        const undone = after({ board, steps: "mm", before: null }, "undo");
        return [undone.board, ...["deal", "undo"].map((next) => refusalAt(undone, next, "free"))];
    }"""
    answer = in_page(["game/position"], script, as_sent(board_of()))
    assert answer == [None, "undo_on_its_way", None]


@pytest.mark.parametrize(
    ("told", "came_true"),
    [
        (["2C | 5D", "8S 7S"], True),
        (["2C | 9H", "8S 7S"], True),
        (["2C | 5D", "8S 7H"], False),
        (["2C | 5D", "8S 7S 6S"], False),
        (["5D", "8S 7S"], False),
    ],
)
def test_a_foreseen_board_came_true_if_only_its_unknown_cards_differ(in_page, told, came_true):
    script = "({ cameTrue, moved }, board, told) => cameTrue(moved(board, [0, 1, 1]), told)"
    boards = as_sent(board_of("2C 5D | 7S", "8S")), as_sent(board_of(*told))
    assert in_page(["game/position", "game/rules"], script, *boards) is came_true


def test_redone_actions_need_no_card_from_the_server(in_page):
    script = """({ after }, opening, line) => {
        let position = { board: opening, steps: "", before: null };
        for (const [action, told] of line) position = after(position, action, told);
        for (const _ of line) position = after(position, "undo");
        return line.map(([action]) => (position = after(position, action)).board);
    }"""
    game = Game(tuple(WINNABLE.cards))
    opening, line = as_json(game.board), []
    for action in WINNABLE.line:
        game.play(action)
        line.append((action, as_json(game.board)))
    assert game.board.hidden < 44
    assert in_page(["game/position"], script, opening, line) == [board for _, board in line]
