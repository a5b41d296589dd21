"""Opens the rooms of practice games and challenges."""

from dataclasses import replace

from spider_race.features.solo.kinds import Challenge, Practice, challenge_options, practice_options
from spider_race.features.solo.queries import open_practice_rooms
from spider_race.race.deal import Deal
from spider_race.race.ghosts import Timeline
from spider_race.race.race import Race
from spider_race.rooms.opening import Opening
from spider_race.rooms.rooms import Rooms
from spider_race.runtime.clock import Clock
from spider_race.store.database import Database
from spider_race.store.players import Player


class Solo:
    def __init__(self, database: Database, rooms: Rooms, clock: Clock) -> None:
        self._database = database
        self._rooms = rooms
        self._clock = clock

    async def practice_rooms(self, player: Player) -> dict[int, str]:
        return await open_practice_rooms(self._database, player.id)

    async def practice_room(self, player: Player, suits: int) -> str:
        """The player's unfinished game in that mode, or else a new one."""
        if room_id := (await self.practice_rooms(player)).get(suits):
            return room_id
        return await self._open(self._practice(player, suits))

    async def practice_room_on(self, deal: Deal, player: Player, played: Timeline = ()) -> str:
        """A game on a deal that is known, which starts after the actions already played."""
        practice = self._practice(player, deal.suits)
        return await self._open(replace(practice, deal=replace(deal, chosen=True), played=played))

    async def challenge_room(self, source: Race, player: Player) -> str:
        challenge = Opening(
            Challenge(source=source.id),
            challenge_options(source.options),
            [player],
            deal=replace(source.deal, chosen=True),
            ghosts=[person.as_ghost(player.id) for person in source.people],
        )
        return await self._open(challenge)

    def _practice(self, player: Player, suits: int) -> Opening:
        return Opening(Practice(), practice_options(suits), [player], starts_at=self._clock.wall())

    async def _open(self, opening: Opening) -> str:
        return self._rooms.open(opening).room.id
