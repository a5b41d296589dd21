from spider_race.features.cleanup.service import GUEST_LIFE_MS, LOBBY_LIFE_MS, SWEEP_EVERY_MS
from spider_race.store import paging
from tests.support.client import eventually


async def test_abandoned_lobbies_and_unused_guests_expire_and_nothing_else(any_site):
    (racer,), (idler,) = await any_site.race("Racer"), await any_site.lobby("Idler")
    await racer.ask("resign")
    await idler.api("/daily/1/attempt", {})
    await any_site.restart(outage_ms=GUEST_LIFE_MS + 1)
    await any_site.player("New")
    host = await any_site.player("Host")
    new_lobby = (await host.api("/rooms", {}))["id"]

    async def names_once_swept():
        any_site.clock.wall_at_start -= SWEEP_EVERY_MS - 1000  # the new stay new, however slow
        any_site.clock.advance(SWEEP_EVERY_MS)
        names = {row["name"] for row in await any_site.database.fetch("SELECT name FROM players")}
        return "Idler" not in names and names

    assert await eventually(names_once_swept) == {"Racer", "New", "Host"}
    assert await host.api(f"/rooms/{new_lobby}")
    assert (await racer.refusal(f"/rooms/{idler.room}"))[0] == 404
    assert await racer.api(f"/races/{racer.state['room']['race']}")


async def test_one_sweep_removes_more_lobbies_than_one_query_reads(any_site, monkeypatch):
    monkeypatch.setattr(paging, "PAGE_ROWS", 2)
    host = await any_site.player()
    for _ in range(7):
        await host.api("/rooms", {"seed": "any"})
    await any_site.restart(outage_ms=LOBBY_LIFE_MS)
    await host.api("/me")  # by now the sweeper has set its timer
    any_site.clock.advance(SWEEP_EVERY_MS)

    async def none_is_left():
        return not await any_site.database.fetch("SELECT 1 FROM rooms")

    assert await eventually(none_is_left)
