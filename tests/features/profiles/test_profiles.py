from tests.support.daily import HOUR


async def test_a_races_date_stays_when_a_rival_leaves_or_is_deleted_days_later(any_site):
    ann, bo, cy = await any_site.race("Ann", "Bo", "Cy")
    for player in (ann, bo, cy):
        await player.ask("resign")
    ended_at = any_site.clock.wall()
    await any_site.restart(outage_ms=72 * HOUR)
    await bo.enter(bo.room)
    await bo.send("leave")
    await bo.close_code()
    await cy.api("/me/delete", {})
    assert [race["ended_at"] for race in (await ann.api(f"/players/{ann.id}"))["races"]] == [
        ended_at
    ]
