"""Rooms for one: practice, and races against ghosts."""

from collections.abc import Sequence
from dataclasses import replace

from spider_race.clock import Clock
from spider_race.live.rooms import Rooms
from spider_race.race.deal import Deal
from spider_race.race.options import Options
from spider_race.race.record import TimedAction
from spider_race.store.database import Database
from spider_race.store.journal import Journal
from spider_race.store.players import Player
from spider_race.store.races import StoredRace, new_action
from spider_race.store.rooms import open_practice_rooms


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
        live = self._rooms.create(player, Options.practice(suits), Deal.to_be_picked(suits))
        live.room.set_ready(player.id, True, self._clock.now())
        live.publish()
        return live.room.id

    def practice_room_on(
        self, deal: Deal, player: Player, played: Sequence[TimedAction] = ()
    ) -> str:
        """A game on a deal that is known, which starts after the actions already played."""
        deal, now = replace(deal, chosen=True), self._clock.now()
        live = self._rooms.create(player, Options.practice(deal.suits), deal)
        live.room.set_ready(player.id, True, now)
        live.room.advance(now)
        race = live.room.race
        entrant = race.entrants[player.id]
        for _, time_ms, action in played:
            entrant.play(action, time_ms)
            self._journal.write(new_action(race, player.id, entrant.seq, time_ms, action))
        race.clock.stop_at(entrant.last_action_ms)
        live.publish()
        return live.room.id

    def challenge_room(self, stored: StoredRace, player: Player) -> str:
        source = stored.race
        options = source.options.challenge_to(source.id)
        live = self._rooms.create(player, options, replace(source.deal, chosen=True))
        live.room.race.ghosts = [stored.ghost_of(person, player.id) for person in source.people]
        live.publish()
        return live.room.id
