import pytest

from spider_race.race.race import Phase
from spider_race.race.room import IDLE_HOST_MS, WAITING_HOST_MS
from spider_race.refusal import RefusedError
from tests.support.rooms import get_ready, lobby_of


def assert_may_start_from(room, player, moment):
    with pytest.raises(RefusedError):
        room.start(player, moment - 1)
    room.start(player, moment)
    room.advance(moment)
    assert room.race.phase is Phase.RUNNING


def test_a_held_start_waits_for_the_host_though_all_are_ready():
    room = lobby_of("hab", start="host")
    room.set_plays("h", False)
    get_ready(room, "ab")
    assert room.race.phase is Phase.LOBBY
    room.start("h", now=1)
    room.advance(1)
    assert list(room.race.entrants) == ["a", "b"]


@pytest.mark.parametrize("start", ["ready", "host"])
def test_a_minute_after_a_host_who_does_not_race_has_gone_the_ready_can_start(start):
    room = lobby_of("habi", start=start)
    room.set_plays("h", False)
    get_ready(room, "ab")
    room.seating.seats["h"].away_since = 5000
    assert_may_start_from(room, "a", 5000 + IDLE_HOST_MS)


def test_a_host_who_is_there_holds_the_start_for_a_quarter_of_an_hour_at_most():
    room = lobby_of("hab", start="host")
    get_ready(room, "ab")
    assert_may_start_from(room, "a", WAITING_HOST_MS)
