import json
import re

from spider_race.engine.deck import commitment_of, deck_of
from tests.support.client import spectator_of
from tests.support.decks import QUICK_RUN, WINNABLE

CARD = re.compile(r'"[A2-9TJQK][SHDC]"')


def cards_in(messages):
    return CARD.findall(json.dumps([message | {"you": None} for message in messages]))


async def test_a_race_goes_from_the_lobby_to_places_and_a_rematch_on_a_new_deal(any_site):
    ann, bo = await any_site.lobby("Ann", "Bo", cards=WINNABLE.cards, countdown_s=3)
    await ann.send("ready")
    await bo.send("ready")
    countdown = await bo.phase("countdown")
    assert (countdown["clock_ms"], countdown["you"]["columns"]) == (-3000, None)
    any_site.clock.advance(3000)
    first, opening = (await ann.phase("running"))["room"], list(ann.columns)
    any_site.clock.advance(42_000)
    await ann.play(*WINNABLE.line)
    await bo.send("resign")
    standings = (await bo.phase("finished"))["standings"]
    results = [(s["status"], s["place"], s["time_ms"], s["score"]) for s in standings]
    assert results == [("won", 1, 42_000, 1199), ("resigned", 2, 42_000, 500)]

    await bo.send("rematch")
    lobby = await bo.phase("lobby")
    assert [s["status"] for s in lobby["standings"]] == ["waiting", "ready"]
    assert (lobby["room"]["last_race"], lobby["room"]["chosen"]) == (first["race"], False)
    await ann.send("rematch")
    assert (await bo.phase("countdown"))["room"]["race"] != first["race"]
    any_site.clock.advance(3000)
    assert (await bo.phase("running"))["you"]["columns"] != opening


async def test_a_winning_move_sent_twice_wins_once_at_the_servers_time(site):
    ann, _ = await site.race("Ann", "Bo", cards=WINNABLE.cards)
    site.clock.advance(5000)
    await ann.play(*WINNABLE.line)
    site.clock.advance(5000)
    await ann.send_action(WINNABLE.line[-1], ann.seq)
    await ann.catch_up()
    assert (ann.standing()["time_ms"], ann.standing()["moves"]) == (5000, len(WINNABLE.line))


async def test_many_moves_share_one_progress_with_only_what_changed(site):
    ann, bo = await site.race("Ann", "Bo", cards=QUICK_RUN.cards)
    site.send_progress()
    await bo.catch_up()
    await ann.play(*QUICK_RUN.line)
    site.clock.advance(250)
    progress = await bo.until("progress")
    assert [(s["player"], s["cleared"]) for s in progress["standings"]] == [(ann.id, 1)]


async def test_a_spectator_who_joins_between_a_move_and_its_undo_sees_both(site):
    (ann,) = await site.race("Ann", watch="cards")
    await ann.play("deal")
    fan = await spectator_of(ann)
    await ann.play("undo")
    site.send_progress()
    assert list((await fan.until("progress"))["boards"][ann.id].values()) == ann.columns


async def test_a_place_that_becomes_certain_is_sent(site):
    ann, bo = await site.race("Ann", "Bo", cards=QUICK_RUN.cards)
    await ann.ask("resign")
    site.send_progress()
    await ann.catch_up()
    await bo.play(QUICK_RUN.line[0])
    site.send_progress()
    assert [s["place"] for s in (await ann.until("progress"))["standings"]] == [2, None]


async def test_a_racer_finds_no_secret_on_any_socket_or_route(any_site):
    ann, bo = await any_site.race("Ann", "Bo", seed="the secret seed", suits=4, watch="cards")
    peeking = bo.twin()
    await peeking.enter(bo.room, "?watch=1")
    await ann.play("deal", "hint", "undo", "deal")
    await ann.ask("resign")
    any_site.send_progress()
    await bo.catch_up()
    await peeking.catch_up()
    await bo.enter(bo.room)
    routes = (f"/rooms/{bo.room}", f"/races/{bo.state['room']['race']}", f"/players/{ann.id}")
    read = [*bo.heard, *peeking.heard, *[await bo.api(route) for route in routes]]
    assert cards_in(read) == []
    assert "secret" not in json.dumps(read + ann.heard)
    assert len(CARD.findall(json.dumps(bo.state))) == 10


async def test_boards_go_to_a_player_whose_play_is_over(site):
    ann, bo = await site.race("Ann", "Bo", watch="standings")
    await ann.ask("resign")
    assert ann.state["boards"][bo.id] == bo.columns


async def test_by_default_only_a_host_who_is_not_racing_sees_the_cards(site):
    host, ann = await site.lobby("Host", "Ann", seats=1, host_plays=False)
    await ann.ask("ready")
    fan = await spectator_of(ann)
    await ann.play("deal")
    site.send_progress()
    await fan.catch_up()
    await host.catch_up()
    assert (cards_in(fan.heard), len(cards_in(host.heard))) == ([], 30)


async def test_showing_the_cards_makes_everybody_get_ready_again(site):
    host, ann, _ = await site.lobby("Host", "Ann", "Bo")
    await ann.ask("ready")
    await host.ask("options", options={"watch": "cards"})
    assert host.standing(ann)["status"] == "waiting"


async def test_a_spectator_never_gets_the_invite(site):
    (ann,) = await site.lobby("Ann")
    fan = await spectator_of(ann)
    assert ann.state["you"]["invite"] not in json.dumps(
        [fan.heard, await fan.api(f"/rooms/{ann.room}")]
    )


async def test_the_record_tells_everything_once_the_race_is_over(any_site):
    ann, bo = await any_site.race("Ann", "Bo")
    any_site.clock.advance(1000)
    await ann.play("deal", "hint", "undo")
    await ann.ask("resign")
    any_site.clock.advance(60_000)
    await ann.ask("call_time")
    any_site.clock.advance(60_000)
    room = (await bo.phase("finished"))["room"]
    record = await any_site.stranger().api(f"/races/{room['race']}")
    assert len(bytes.fromhex(record["seed"])) >= 16
    assert room["commitment"] == commitment_of(record["seed"], 1)
    assert record["cards"] == list(deck_of(record["seed"], 1))
    assert record["actions"] == {
        ann.id: [[1000, "deal"], [1000, "hint"], [1000, "undo"]],
        bo.id: [],
    }
    assert [(e["time_ms"], e["type"]) for e in record["events"]] == [
        (1000, "resign"),
        (61_000, "call_time"),
    ]
    assert [(s["status"], s["time_ms"]) for s in record["standings"]] == [
        ("resigned", 1000),
        ("timed_out", 121_000),
    ]


async def test_an_action_past_the_limit_is_refused_even_if_the_timer_is_late(site):
    (ann,) = await site.race("Ann", time_limit_s=10)
    site.clock.skipped += 10_000
    assert (await ann.act("deal"))["code"] == "not_running"


async def test_rivals_see_who_is_offline_and_the_clock_runs_on(site):
    ann, bo = await site.race("Ann", "Bo")
    await ann.socket.close()
    await bo.catch_up()
    site.clock.advance(9000)
    assert not (await bo.until("progress"))["standings"][0]["online"]
    assert (await ann.enter(ann.room))["clock_ms"] == 9000


async def test_the_series_gives_a_point_for_each_rival_beaten_and_outlives_a_restart(any_site):
    players = await any_site.lobby("Ann", "Bo", "Cy")
    for turned_cards in ([2, 1, 0], [1, 0, 0]):
        await players[0].ask("options", options={"cards": QUICK_RUN.cards})
        for player in players:
            await player.ask("ready")
        for player, count in zip(players, turned_cards, strict=True):
            await player.catch_up()
            await player.play("hint", *QUICK_RUN.line[:count])
            await player.ask("resign")
    seats = players[-1].state["room"]["seats"]
    assert [seat["points"] for seat in seats] == [4, 1, 0]
    await any_site.restart()
    assert (await players[0].enter(players[0].room))["room"]["seats"] == seats


async def test_reactions_are_presets_and_come_no_faster_than_one_in_two_seconds(site):
    ann, bo = await site.lobby("Ann", "Bo")
    assert await ann.ask("react", reaction="you stink") == "bad_message"
    assert await ann.ask("react", reaction="good_luck") is None
    assert await bo.until("reaction") == {
        "type": "reaction",
        "player": ann.id,
        "reaction": "good_luck",
    }
    assert await ann.ask("react", reaction="wow") == "too_many_reactions"
    site.clock.advance(2000)
    assert await ann.ask("react", reaction="wow") is None
