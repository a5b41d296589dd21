"""The answer to a challenge goes only to the player who sent it."""

import pytest

from tests.support.outcomes import fields_of, finish, give_up, open_challenge
from tests.support.tournaments import race_of


async def ended_race(site):
    ann, bo = await site.race("Ann", "Bo")
    await finish(site, ann, bo)
    return ann, bo, race_of(ann)


async def answer(site, name, race, sender=None):
    player = await site.player(name)
    await open_challenge(player, race, **({"from": sender} if sender else {}))
    await give_up(site, player)


async def answers_to(player):
    return [each["result"]["name"] for each in (await player.api("/me/answers"))["answers"]]


async def test_racing_a_ghost_unasked_answers_nobody(site):
    ann, bo, race = await ended_race(site)
    await answer(site, "Cy", race)
    assert (await answers_to(ann), await answers_to(bo)) == ([], [])
    assert fields_of((await ann.api(f"{race}/challenges"))["challenges"], "name") == ["Cy"]


async def test_each_sender_gets_the_answers_to_their_own_link(any_site):
    ann, bo, race = await ended_race(any_site)
    for sender in (ann, ann, bo):
        await sender.api(f"{race}/challenge", {})
    await any_site.restart()
    for name, sender in (("Cy", ann.id), ("Di", bo.id), ("Eve", None)):
        await answer(any_site, name, race, sender)
    assert (await answers_to(ann), await answers_to(bo)) == (["Cy"], ["Di"])


@pytest.mark.parametrize("named", ["a player of the race", "nobody"])
async def test_a_link_from_one_who_sent_none_works_and_answers_nobody(site, named):
    ann, bo, race = await ended_race(site)
    await answer(site, "Cy", race, "0" * 16 if named == "nobody" else bo.id)
    assert (await answers_to(ann), await answers_to(bo)) == ([], [])


async def test_only_a_player_of_the_race_sends_its_challenge(site):
    ann, _, race = await ended_race(site)
    await ann.api(f"{race}/challenge", {})
    status, _ = await (await site.player()).refusal(f"{race}/challenge", {})
    assert status in (403, 404)
