"""Says whether a deal that several rooms share is still secret."""

from spider_race.race.kind import Seal
from spider_race.rooms.peers import Peers
from spider_race.runtime.clock import Clock
from spider_race.store.database import Database, Statement, statement
from spider_race.store.journal import Journal

_IN_FORCE = """
    SELECT 1 FROM seals WHERE seal = $1
    UNION ALL SELECT 1 FROM races WHERE seal = $1 AND phase IN ('countdown', 'running') LIMIT 1
"""


def sealed(key: str) -> Statement:
    """For a deal whose secrecy has no fixed end. It holds until `unsealed` is stored."""
    return statement("INSERT INTO seals (seal) VALUES ($1) ON CONFLICT DO NOTHING", key)


def unsealed(key: str) -> Statement:
    return statement("DELETE FROM seals WHERE seal = $1", key)


class Seals:
    def __init__(self, database: Database, journal: Journal, peers: Peers, clock: Clock) -> None:
        self._database = database
        self._journal = journal
        self._peers = peers
        self._clock = clock

    async def holds(self, seal: Seal | None) -> bool:
        if seal is None:
            return False
        if self._clock.wall() - self._peers.clock_doubt_ms < seal.until:
            return True
        await self._journal.settled()  # a race may have begun in the last moment
        return bool(await self._database.fetch(_IN_FORCE, seal.key))
