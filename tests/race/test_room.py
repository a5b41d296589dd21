import pytest

from spider_race.race.invites import invite_in
from spider_race.race.names import Player
from spider_race.race.race import Phase
from spider_race.refusal import RefusedError
from spider_race.runtime.ids import CODE_ALPHABET
from tests.support.rooms import get_ready, lobby_of, racing


def test_the_race_begins_when_everybody_is_ready():
    room = lobby_of("abc")
    get_ready(room, "ab")
    assert room.race.phase is Phase.LOBBY
    get_ready(room, "c")
    assert list(room.race.entrants) == ["a", "b", "c"]


@pytest.mark.parametrize(("seats", "phase"), [(1, Phase.RUNNING), (2, Phase.LOBBY)])
def test_one_player_races_alone_only_in_a_room_of_one_seat(seats, phase):
    assert racing("a", seats=seats).race.phase is phase


def test_one_who_has_been_offline_and_unready_for_30_s_is_passed_over():
    room = lobby_of("abc")
    room.seating.seats["c"].away_since = 1000
    get_ready(room, "ab", now=2000)
    assert room.next_deadline(2000) == 31_000
    assert not room.advance(30_999)
    assert room.advance(31_000)
    assert list(room.race.entrants) == ["a", "b"]
    assert "c" in room.seating.seats


def test_the_host_can_start_without_an_idler_but_not_alone():
    room = lobby_of("abc")
    with pytest.raises(RefusedError, match="two players"):
        room.start("a", now=0)
    get_ready(room, "b")
    room.start("a", now=0)
    room.advance(0)
    assert list(room.race.entrants) == ["a", "b"]


def test_if_the_idler_is_the_host_the_rest_can_start_after_a_minute():
    room = lobby_of("abc")
    get_ready(room, "bc")
    with pytest.raises(RefusedError, match="for a minute"):
        room.start("b", now=59_999)
    room.start("b", now=60_000)
    room.advance(60_000)
    assert list(room.race.entrants) == ["b", "c"]


def test_when_the_host_leaves_the_longest_seated_who_is_online_takes_over():
    room = lobby_of("abcd")
    room.seating.seats["b"].away_since = 0
    room.leave("a", now=1)
    assert room.seating.host == "c"


def test_a_host_who_switches_apps_keeps_the_room_and_one_who_stays_away_does_not():
    room = lobby_of("ab")
    room.seating.seats["a"].away_since = 0
    room.advance(299_999)
    assert room.seating.host == "a"
    room.advance(300_000)
    assert room.seating.host == "b"


def test_a_room_that_everybody_left_opens_to_the_next_comer_as_host():
    room = lobby_of("a")
    room.seating.locked = True
    room.leave("a", now=0)
    room.join(Player("b", "B"), now=1)
    assert room.seating.host == "b"


def test_a_host_who_does_not_play_takes_up_no_seat():
    room = lobby_of("h", seats=2)
    room.set_plays("h", False)
    room.join(Player("a", "A"), now=0)
    room.join(Player("b", "B"), now=0)
    with pytest.raises(RefusedError, match="Every seat"):
        room.set_plays("h", True)


def test_who_joins_late_races_in_the_next_one():
    room = racing("ab", seats=3)
    room.join(Player("c", "C"), now=1)
    assert "c" not in room.race.entrants
    room.advance(room.race.limit_ms)
    deal = room.race.deal
    room.rematch("c", room.race.limit_ms)
    room.race.deal = deal
    get_ready(room, "ab", room.race.limit_ms)
    assert (list(room.race.entrants), room.race_number) == (["a", "b", "c"], 2)


@pytest.mark.parametrize(
    "typed",
    [
        "ACPX3479",
        "acpx3479",
        " acpx 3479\n",
        "ACPX-3479",
        "ACPX–3479",
        "АСРХ-3479",
        "асрх з479",
        "ＡＣＰＸ３４７９",
        "\u200bACPX\u00a03479",
        "http://192.168.1.5:8080/j/ACPX3479",
        "https://example.org/games/j/acpx-3479/?from=chat#top",
        "Race me! https://example.org/j/ACPX3479. Now!",
        "%D0%90%D0%A1%D0%A0X%203479",
    ],
)
def test_an_invite_is_read_as_people_type_or_paste_it(typed):
    assert invite_in(typed) == "ACPX3479"


def test_invites_have_no_characters_that_look_alike():
    assert not set(CODE_ALPHABET) & set("0OQ1IL5S8B2Z6GUV")
