"""Keeps the journal short: files actions under their races, and drops the rows that held them."""

from collections.abc import Collection
from itertools import takewhile
from typing import NamedTuple

from spider_race.race.entrant import Entrant
from spider_race.race.race import Race
from spider_race.store.database import Statement, statement
from spider_race.store.timelines import filed, filed_whole

FILE_AFTER_MS = 30_000
FILE_EVERY_MS = 250
TRIM_EVERY_MS = 10_000

_TRIM = "DELETE FROM journal WHERE run = $1 AND uptime_ms < $2"


class _Unfiled(NamedTuple):
    race: str
    first_seq: int
    since: int


class Filing:
    def __init__(self, generation: str, now: int) -> None:
        self._generation = generation
        self._unfiled: dict[Entrant, _Unfiled] = {}  # the oldest first
        self._filed_at = self._trimmed_at = now

    def note(self, race: Race, entrant: Entrant, now: int) -> None:
        if entrant not in self._unfiled:
            self._unfiled[entrant] = _Unfiled(race.id, entrant.seq, now)

    def whole(self, race: Race) -> list[Statement]:
        for person in race.people:
            self._unfiled.pop(person, None)
        return filed_whole(race)

    def forget(self, race_ids: Collection[str]) -> None:
        self._unfiled = {e: each for e, each in self._unfiled.items() if each.race not in race_ids}

    def due(self, now: int) -> list[Statement]:
        """Files the actions that are old enough. It runs often, so that each batch is small."""
        if now - self._filed_at < FILE_EVERY_MS:
            return []
        self._filed_at = now
        old = dict(takewhile(lambda it: now - it[1].since >= FILE_AFTER_MS, self._unfiled.items()))
        stretches = []
        for entrant, (race_id, first_seq, _) in old.items():
            del self._unfiled[entrant]
            stretches.append((race_id, entrant.player, first_seq, entrant.timeline(first_seq)))
        return [filed(stretches)] if stretches else []

    def trim(self, now: int) -> list[Statement]:
        """Drops the journal's rows whose actions have all been filed."""
        if now - self._trimmed_at < TRIM_EVERY_MS:
            return []
        self._trimmed_at = now
        oldest = next((unfiled.since for unfiled in self._unfiled.values()), now)
        return [statement(_TRIM, self._generation, oldest)]
