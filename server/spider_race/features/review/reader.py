"""Reads a race's record from its room while its clock runs, and otherwise from the store."""

from dataclasses import dataclass

from spider_race.cluster.rpc import Rpc
from spider_race.protocol.chunks import Chunks
from spider_race.protocol.records import RaceSummary, summary_view
from spider_race.rooms.records import Records
from spider_race.rooms.rooms import Rooms
from spider_race.store.database import Database
from spider_race.store.journal import Journal
from spider_race.store.races import room_racing


@dataclass
class RecordReader:
    database: Database
    journal: Journal
    records: Records
    rooms: Rooms
    rpc: Rpc

    def __post_init__(self) -> None:
        self._ask_room = self.rpc.on_owner(self._in_room)

    async def record(self, race_id: str) -> RaceSummary | bytes | Chunks:
        return await self._running(race_id) or await self.records.record(race_id)

    async def summary(self, race_id: str) -> RaceSummary:
        return await self._running(race_id) or await self.records.summary(race_id)

    async def _running(self, race_id: str) -> RaceSummary | None:
        """Returns the summary from the race's room, or None if the race's clock doesn't run."""
        room_id = await room_racing(self.database, race_id)
        summary = await self._ask_room(room_id, race_id) if room_id else None
        return summary and await self.records.describe(summary)

    async def _in_room(self, room_id: str, race_id: str) -> RaceSummary | None:
        """Returns the summary, or None if the race has finished meanwhile."""
        room, summary = (await self.rooms.get(room_id)).room, None
        if room.race.id == race_id and room.race.is_under_way:
            summary = summary_view(room.race)
        await self.journal.settled()  # so that a race that has finished is in the store
        return summary
