import pytest

from spider_race.race.entrant import Status
from spider_race.race.names import Player
from spider_race.race.race import MOST_ACTIONS, Phase
from spider_race.refusal import RefusedError
from tests.support.decks import QUICK_RUN, WINNABLE
from tests.support.rooms import get_ready, lobby_of, places, play, racing

MINUTE = 60_000


def resign(room, players, now):
    for player in players:
        room.race.resign(player, now)
    room.advance(now)


def test_the_clock_is_negative_in_the_countdown_and_nobody_may_move():
    room = racing("ab", countdown_s=5)
    assert (room.race.phase, room.race.clock.read(1000)) == (Phase.COUNTDOWN, -4000)
    with pytest.raises(RefusedError, match="not running"):
        play(room, "a", ["deal"], now=4999)
    play(room, "a", ["deal"], now=5000)
    assert room.race.entrants["a"].last_action_ms == 0


def test_after_the_first_win_the_others_play_on_and_winners_go_by_time():
    room = racing("abc")
    play(room, "b", WINNABLE.line, now=1000)
    assert (room.race.phase, places(room)) == (Phase.RUNNING, {"a": None, "b": 1, "c": None})
    play(room, "c", WINNABLE.line, now=2000)
    play(room, "a", WINNABLE.line, now=3000)
    assert (room.race.phase, places(room)) == (Phase.FINISHED, {"a": 3, "b": 1, "c": 2})
    assert room.race.clock.read(9000) == 3000


def test_the_rest_go_by_runs_then_face_down_cards_then_who_got_there_first():
    room = racing("abcd", QUICK_RUN.cards)
    play(room, "a", QUICK_RUN.line[:1], now=1)
    play(room, "b", QUICK_RUN.line[:2], now=3)
    play(room, "c", QUICK_RUN.line[:2], now=4)
    play(room, "d", QUICK_RUN.line, now=5)
    resign(room, "abcd", now=6)
    assert places(room) == {"d": 1, "b": 2, "c": 3, "a": 4}


def test_a_cleared_run_counts_for_more_than_turned_cards():
    room = racing("ab")
    any_move = next(iter(room.race.entrants["a"].game.board.legal_moves()))
    play(room, "a", [any_move], now=1)
    play(room, "b", WINNABLE.line[:17], now=2)
    resign(room, "ab", now=3)
    turner, clearer = (entrant.best for entrant in room.race.entrants.values())
    assert (turner.cleared, clearer.cleared, turner.hidden < clearer.hidden) == (0, 1, True)
    assert places(room) == {"b": 1, "a": 2}


def test_the_best_progress_counts_even_if_it_was_undone():
    room = racing("ab", QUICK_RUN.cards)
    play(room, "a", [*QUICK_RUN.line[:2], "undo", "undo"], now=1)
    play(room, "b", QUICK_RUN.line[:1], now=2)
    resign(room, "ab", now=3)
    assert places(room) == {"a": 1, "b": 2}


def test_exact_ties_share_a_place():
    room = racing("abc")
    play(room, "a", WINNABLE.line, now=7)
    play(room, "b", WINNABLE.line, now=7)
    resign(room, "c", now=8)
    assert places(room) == {"a": 1, "b": 1, "c": 3}


def test_one_who_resigned_has_no_place_while_they_can_still_be_overtaken():
    room = racing("ab", QUICK_RUN.cards)
    play(room, "a", QUICK_RUN.line[:1], now=1)
    resign(room, "a", now=2)
    assert places(room)["a"] is None
    play(room, "b", QUICK_RUN.line[:2], now=3)
    assert places(room)["a"] == 2


def test_leaving_stops_play_and_keeps_the_progress():
    room = racing("ab", QUICK_RUN.cards)
    play(room, "a", QUICK_RUN.line, now=1)
    room.leave("a", now=2)
    resign(room, "b", now=3)
    assert places(room) == {"a": 1, "b": 2}


@pytest.mark.parametrize(("suits", "minutes"), [(1, 20), (2, 40), (4, 60)])
def test_the_race_ends_at_its_time_limit(suits, minutes):
    room = racing("ab", suits=suits)
    assert not room.advance(minutes * MINUTE - 1)
    assert room.advance(minutes * MINUTE + 500)
    entrant = room.race.entrants["a"]
    assert (entrant.status, entrant.time_ms) == (Status.TIMED_OUT, minutes * MINUTE)


def test_calling_time_after_a_win_leaves_a_minute():
    room = racing("ab")
    play(room, "a", WINNABLE.line, now=1000)
    room.race.call_time("a", now=2000, is_host=False)
    assert room.race.limit_ms == 2000 + MINUTE


def test_calling_time_never_puts_the_limit_back():
    room = racing("ab", time_limit_s=30)
    play(room, "a", WINNABLE.line, now=1000)
    room.race.call_time("a", now=2000, is_host=False)
    assert room.race.limit_ms == 30_000


def test_without_a_win_time_can_be_called_once_all_the_rest_have_idled_for_a_minute():
    room = racing("abc")
    resign(room, "a", now=0)
    play(room, "b", ["hint"], now=5000)
    with pytest.raises(RefusedError, match="after a win"):
        room.race.call_time("a", now=5000 + MINUTE - 1, is_host=True)
    room.race.call_time("a", now=5000 + MINUTE, is_host=False)
    assert room.race.limit_ms == 5000 + 2 * MINUTE


def test_one_who_still_plays_may_not_call_time_even_as_host():
    room = racing("ab")
    play(room, "b", WINNABLE.line, now=1)
    with pytest.raises(RefusedError, match="own play is over"):
        room.race.call_time("a", now=2, is_host=True)


def test_a_host_who_is_not_racing_may_always_call_time_and_a_latecomer_never():
    room = lobby_of("hab")
    room.set_plays("h", False)
    get_ready(room, "ab")
    room.join(Player("z", "Z"), now=1)
    with pytest.raises(RefusedError, match="not in this race"):
        room.race.call_time("z", now=1, is_host=False)
    room.race.call_time("h", now=1, is_host=True)
    assert room.race.limit_ms == 1 + MINUTE


def test_a_race_takes_only_so_many_actions_from_one_player():
    room = racing("a", hints=None)
    play(room, "a", ["hint"] * MOST_ACTIONS, now=1)
    with pytest.raises(RefusedError, match="as many actions"):
        play(room, "a", ["hint"], now=1)
