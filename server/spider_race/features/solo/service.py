"""Rooms for one: practice, and races against ghosts."""

from dataclasses import replace

from spider_race.features.solo.kinds import Challenge, Practice, challenge_options, practice_options
from spider_race.features.solo.queries import open_practice_rooms
from spider_race.race.deal import Deal
from spider_race.race.ghosts import Timeline
from spider_race.race.race import Race
from spider_race.rooms.rooms import Rooms
from spider_race.runtime.clock import Clock
from spider_race.store.database import Database
from spider_race.store.journal import Journal
from spider_race.store.players import Player


class Solo:
    def __init__(self, database: Database, journal: Journal, rooms: Rooms, clock: Clock) -> None:
        self._database = database
        self._journal = journal
        self._rooms = rooms
        self._clock = clock

    async def practice_rooms(self, player: Player) -> dict[int, str]:
        return await open_practice_rooms(self._database, player.id)

    async def practice_room(self, player: Player, suits: int) -> str:
        """The player's unfinished game in that mode, or else a new one."""
        if room_id := (await self.practice_rooms(player)).get(suits):
            return room_id
        live = self._rooms.create(
            player, Practice(), practice_options(suits), Deal.to_be_picked(suits)
        )
        live.room.set_ready(player.id, True, self._clock.now())
        live.publish()
        return live.room.id

    def practice_room_on(self, deal: Deal, player: Player, played: Timeline = ()) -> str:
        """A game on a deal that is known, which starts after the actions already played."""
        deal, now = replace(deal, chosen=True), self._clock.now()
        live = self._rooms.create(player, Practice(), practice_options(deal.suits), deal)
        live.room.set_ready(player.id, True, now)
        live.room.advance(now)
        race = live.room.race
        entrant = race.entrants[player.id]
        for time_ms, action in played:
            entrant.play(action, time_ms)
        self._journal.file_actions(race)
        race.clock.stop_at(entrant.last_action_ms)
        live.publish()
        return live.room.id

    def challenge_room(self, source: Race, player: Player) -> str:
        kind, options = Challenge(source=source.id), challenge_options(source.options)
        live = self._rooms.create(player, kind, options, replace(source.deal, chosen=True))
        live.room.race.ghosts = [person.as_ghost(player.id) for person in source.people]
        live.publish()
        return live.room.id
