"""A club, as its members reach it."""

from tests.support.daily import begin_daily
from tests.support.tournaments import play_to


class Club:
    def __init__(self, site, owner, made):
        self.site, self.members, self.id, self.invite = site, [owner], made["id"], made["invite"]
        self.path = f"/clubs/{self.id}"

    async def join(self, player):
        self.site.clock.wall_at_start += 1  # so that members have an order
        assert await player.api("/clubs/join", {"invite": self.invite}) == {"club": self.id}
        self.members.append(player)
        return player

    async def season(self, month="", viewer=None):
        season = await (viewer or self.members[0]).api(f"{self.path}/season/1?month={month}")
        return [(row["place"], row["name"], row["points"]) for row in season["table"]]

    async def page(self, viewer=None):
        return await (viewer or self.members[0]).api(f"{self.path}/page")


async def make_club(site, owner, *names, name="Family"):
    owner = await site.player(owner)
    club = Club(site, owner, await owner.api("/clubs", {"name": name}))
    for each in names:
        await club.join(await site.player(each))
    return club


async def play_daily(site, player, turned=0):
    await begin_daily(player)
    if turned:
        await play_to(site, player, hidden=44 - turned)
    assert await player.ask("resign") is None
