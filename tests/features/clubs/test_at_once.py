import asyncio

import pytest

from tests.support.clubs import make_club
from tests.support.cluster import through
from tests.support.console import jobs_done

MOST_CLUBS = 10


async def test_a_player_gets_into_ten_clubs_however_many_they_ask_for_at_once(two_doors):
    ann = await two_doors[0].player()
    for _ in range(MOST_CLUBS - 2):
        await ann.api("/clubs", {"name": "Mine"})
    asking = []
    for door in two_doors * 2:
        club, device = await make_club(door, "Owner"), through(door, ann)
        asking += [
            (device, "/clubs/join", {"invite": club.invite}),
            (device, "/clubs", {"name": "New"}),
        ]
    answers = await asyncio.gather(*(who.request(path, body) for who, path, body in asking))
    refused = [answer["error"]["reason"] for status, answer in answers if status != 200]
    assert refused == ["too_many_clubs"] * (len(asking) - 2)
    assert len((await ann.api("/me/clubs"))["clubs"]) == MOST_CLUBS


@pytest.mark.parametrize("going", ["{club}/leave", "/me/delete"], ids=["leaves", "is deleted"])
async def test_a_club_that_is_handed_to_one_who_is_going_keeps_an_owner(two_doors, going):
    for _ in range(10):
        club = await make_club(two_doors[0], "Ann", "Bo")
        ann, bo = club.members
        await asyncio.gather(
            through(two_doors[1], bo).api(going.format(club=club.path), {}),
            ann.request(f"{club.path}/change", {"owner": bo.id}),
        )
        await jobs_done(two_doors[0])
        assert (await club.page())["owner"] == ann.id


async def test_an_owner_hands_a_club_over_only_once(two_doors):
    for _ in range(5):
        club = await make_club(two_doors[0], "Ann", "Bo", "Cy")
        ann, *heirs = club.members
        answers = await asyncio.gather(
            *(
                through(door, ann).request(f"{club.path}/change", {"owner": heir.id})
                for door, heir in zip(two_doors, heirs, strict=True)
            )
        )
        statuses = [status for status, _ in answers]
        assert sorted(statuses) == [200, 403]
        assert (await club.page())["owner"] == heirs[statuses.index(200)].id
