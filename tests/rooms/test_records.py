import json

from spider_race.audit.checks import check
from spider_race.audit.record import record_in
from spider_race.engine.game import Game
from tests.support.decks import WINNABLE


async def finished_race(site):
    ann, bo = await site.race("Ann", "Bo", cards=WINNABLE.cards, bots=["slow"])
    await ann.play(*WINNABLE.line)
    await bo.ask("resign")
    return ann, bo, f"/races/{bo.state['room']['race']}"


async def test_a_finished_race_is_served_without_a_replay(any_site, monkeypatch):
    ann, bo, race = await finished_race(any_site)
    await any_site.restart()
    monkeypatch.delattr(Game, "play")
    record = await ann.api(race)
    assert await ann.api(f"{race}/ghost", {})
    monkeypatch.undo()
    assert list(check(record_in(json.dumps(record).encode())))
    assert [each["name"] for each in record["standings"]] == ["Ann", "Bo", "Slow bot"]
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
    assert (before.count('"Ann"'), after) == (2, before.replace('"Ann"', '"Anonymous"'))
    assert "Ann" not in str(
        [tuple(row) for row in await any_site.database.fetch("SELECT * FROM documents")]
    )
