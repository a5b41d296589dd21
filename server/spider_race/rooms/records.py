"""Races as the store has them. Whatever tells or reuses a race's deal asks here."""

from spider_race.protocol.records import RaceSummary, summary_view
from spider_race.protocol.standings import Standing
from spider_race.race.entrant import Status
from spider_race.race.ghosts import Ghost
from spider_race.race.kind import Kinds
from spider_race.race.race import Phase, Race
from spider_race.refusal import Refusal, RefusedError
from spider_race.rooms.seals import Seals
from spider_race.runtime.single_flight import SingleFlight
from spider_race.store.database import Database
from spider_race.store.documents import Document, load_document, load_record, saved_document
from spider_race.store.facts import Facts, RaceFinished
from spider_race.store.races import load_race
from spider_race.store.timelines import filed_whole, load_timeline
from spider_race.store.transactions import Transactions


class Records:
    def __init__(
        self,
        database: Database,
        transactions: Transactions,
        kinds: Kinds,
        seals: Seals,
        facts: Facts,
    ) -> None:
        self._database = database
        self._transactions = transactions
        self._kinds = kinds
        self._seals = seals
        self._replaying: SingleFlight[Race] = SingleFlight()
        facts.subscribe(RaceFinished, lambda fact: [saved_document(fact.race)])

    async def summary(self, race_id: str) -> RaceSummary:
        found = await self._find(race_id)
        return found.summary if isinstance(found, Document) else summary_view(found)

    async def record(self, race_id: str) -> RaceSummary:
        """The whole record once the race is over, and until then its summary."""
        found = await self._find(race_id)
        if not isinstance(found, Document):
            return summary_view(found)
        if await self._is_sealed(found):
            return found.summary
        return await load_record(self._database, found)

    async def over(self, race_id: str) -> Document:
        found = await self._find(race_id)
        if await self._is_sealed(found):
            raise RefusedError(Refusal.SEALED)
        if not isinstance(found, Document):
            raise RefusedError(Refusal.NOT_OVER)
        return found

    async def ghost_of(self, race_id: str, result: Standing, rival: str) -> Ghost:
        """It keeps the person's id, unless that person is the rival who races it."""
        ghost_id = f"ghost-{rival}" if result.player == rival else result.player
        timeline = await load_timeline(self._database, race_id, result.player)
        ending = result.status is Status.RESIGNED, result.time_ms or 0
        return Ghost(ghost_id, result.name, timeline, *ending, source=result.player)

    async def _is_sealed(self, race: Document | Race) -> bool:
        return await self._seals.holds(race.kind.seal(race.options.suits))

    async def _find(self, race_id: str) -> Document | Race:
        """A finished race's document, or else the race as it stands."""
        while not (document := await load_document(self._database, self._kinds, race_id)):
            race = await self._replaying.run(race_id, lambda: self._replay(race_id))
            if race.phase is not Phase.FINISHED:
                return race
        return document

    async def _replay(self, race_id: str) -> Race:
        race = await load_race(self._database, self._kinds, race_id)
        if race is None:
            raise RefusedError(Refusal.NO_SUCH_RACE)
        if race.phase is Phase.FINISHED:  # in format 1, which had no documents
            await self._transactions.commit(*filed_whole(race), saved_document(race))
        return race
