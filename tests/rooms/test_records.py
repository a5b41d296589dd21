import asyncio
import json

from spider_race.audit.checks import check
from spider_race.audit.record import record_in
from spider_race.engine.game import Game
from spider_race.engine.notation import notation_of_line
from tests.support.decks import WINNABLE
from tests.support.long_games import dawdling


async def finished_race(site):
    ann, bo = await site.lobby("Ann", "Bo", cards=WINNABLE.cards, bots=["novice"])
    await bo.ask("ready")
    await ann.ask("ready")
    await ann.play(*WINNABLE.line)
    await bo.ask("resign")
    await bo.phase("finished")
    return ann, bo, f"/races/{bo.state['room']['race']}"


async def test_a_finished_race_is_served_without_a_replay(any_site, monkeypatch):
    ann, bo, race = await finished_race(any_site)
    await any_site.restart()
    monkeypatch.delattr(Game, "play")
    record = await ann.api(race)
    monkeypatch.undo()
    assert list(check(record_in(json.dumps(record).encode())))
    assert [each["name"] for each in record["standings"]] == ["Ann", "Bo", "Novice bot"]
    assert (len(record["actions"][ann.id]), record["actions"][bo.id]) == (len(WINNABLE.line), [])


async def test_a_record_follows_a_change_of_name_and_nothing_else(any_site):
    ann, bo, race = await finished_race(any_site)
    await bo.enter((await bo.api(f"{race}/ghost", {}))["room"])
    await bo.ask("ready")
    any_site.clock.advance(3000)
    await bo.phase("running")
    await bo.ask("resign")
    paths = race, f"/races/{bo.state['room']['race']}"
    before = json.dumps([await bo.api(path) for path in paths])
    await ann.api("/me/delete", {})
    after = json.dumps([await bo.api(path) for path in paths])
    deleted = before.replace('"Ann", "name_state": "shown"', '"Anonymous", "name_state": "deleted"')
    assert (before.count('"Ann"'), after) == (2, deleted)
    assert "Ann" not in str(
        [tuple(row) for row in await any_site.database.fetch("SELECT * FROM documents")]
    )


async def test_a_long_race_is_whole_after_a_crash_and_in_its_streamed_record(any_site):
    ann, bo = await any_site.race("Ann", "Bo", cards=WINNABLE.cards, bots=["novice"])
    lines = {ann.id: [*dawdling(6000), *WINNABLE.line], bo.id: dawdling(5000)}
    await ann.play(*lines[ann.id][:3333])
    await any_site.restart()  # its recovery files some actions a second time
    for player in (ann, bo):
        await player.enter(player.room)
        await player.play(*lines[player.id][player.seq :])
    await bo.ask("resign")
    await bo.phase("finished")
    await any_site.restart()
    race = f"/races/{bo.state['room']['race']}"
    record, *others = await asyncio.gather(*(ann.api(race) for _ in range(3)))
    assert others == [record, record]
    for player, line in lines.items():
        assert [move for _, move in record["actions"][player]] == notation_of_line(line)
    assert list(check(record_in(json.dumps(record).encode())))
    assert (await ann.enter(ann.room))["you"]["seq"] == len(lines[ann.id])
