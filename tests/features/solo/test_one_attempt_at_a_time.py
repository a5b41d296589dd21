import asyncio

from tests.support.outcomes import finish, give_up
from tests.support.tournaments import race_of


async def test_a_challenge_that_is_accepted_again_is_the_same_attempt_until_it_is_over(any_site):
    ann, bo = await any_site.race("Ann", "Bo")
    await finish(any_site, ann, bo)
    cy, path = await any_site.player("Cy"), f"{race_of(ann)}/ghost"
    first, second = await asyncio.gather(cy.api(path, {}), cy.api(path, {}))
    await any_site.restart()
    assert first == second == await cy.api(path, {}) != await bo.api(path, {})
    await cy.enter(first["room"])
    await give_up(any_site, cy)
    assert await cy.api(path, {}) != first
