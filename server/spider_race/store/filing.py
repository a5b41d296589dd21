"""Keeps the journal short: files actions under their races, and drops the rows that held them."""

from collections.abc import Collection
from itertools import takewhile
from typing import NamedTuple

from spider_race.race.entrant import Entrant
from spider_race.race.race import Race
from spider_race.store.database import Statement, statement
from spider_race.store.timelines import Stretch, file_stretches, file_whole_race

FILE_AFTER_MS = 30_000
FILE_EVERY_MS = 250
TRIM_EVERY_MS = 10_000
# These two keep the encoding that any one commit needs to about a millisecond.
LONGEST_STRETCH = 200  # actions; a fast player's are filed before they are old
MOST_AT_ONCE = 6000

_TRIM = "DELETE FROM journal WHERE run = $1 AND uptime_ms < $2"


class _Unfiled(NamedTuple):
    race: str
    first_seq: int
    since: int


class Filing:
    def __init__(self, generation: str, now: int) -> None:
        self._generation = generation
        self._unfiled: dict[Entrant, _Unfiled] = {}  # the oldest first
        self._long: set[Entrant] = set()
        self._filed_at = self._trimmed_at = now

    def note(self, race: Race, entrant: Entrant, now: int) -> None:
        if entrant not in self._unfiled:
            self._unfiled[entrant] = _Unfiled(race.id, entrant.seq, now)
        elif not entrant.seq % LONGEST_STRETCH:
            self._long.add(entrant)

    def file_race(self, race: Race) -> list[Statement]:
        """Returns the statements that file all the race's actions, as one row for each player.

        In a very long race they file only the actions that are not filed yet.
        """
        if sum(person.seq for person in race.people) > MOST_AT_ONCE:
            return [
                file_stretches(
                    self._take(person) for person in race.people if person in self._unfiled
                )
            ]
        for person in race.people:
            self._unfiled.pop(person, None)
        return file_whole_race(race)

    def forget(self, race_ids: Collection[str]) -> None:
        self._unfiled = {e: each for e, each in self._unfiled.items() if each.race not in race_ids}

    def file_old_actions(self, now: int) -> list[Statement]:
        """Returns the statements that file old actions. It runs often, so each batch is small."""
        if now - self._filed_at < FILE_EVERY_MS:
            return []
        old = takewhile(
            lambda each: now - self._unfiled[each].since >= FILE_AFTER_MS, self._unfiled
        )
        stretches, count = [], 0
        for entrant in [*old, *self._long]:
            self._long.discard(entrant)
            if entrant in self._unfiled:
                stretches.append(self._take(entrant))
                count += len(stretches[-1][-1])
            if count >= MOST_AT_ONCE:
                break  # the next commit goes on with the rest
        else:
            self._filed_at = now
        return [file_stretches(stretches)] if stretches else []

    def trim(self, now: int) -> list[Statement]:
        """Returns the DELETE of the journal's rows whose actions are all filed, when it is due."""
        if now - self._trimmed_at < TRIM_EVERY_MS:
            return []
        self._trimmed_at = now
        oldest = next((unfiled.since for unfiled in self._unfiled.values()), now)
        return [statement(_TRIM, self._generation, oldest)]

    def _take(self, entrant: Entrant) -> Stretch:
        race_id, first_seq, _ = self._unfiled.pop(entrant)
        return race_id, entrant.player, first_seq, entrant.timeline(first_seq)
