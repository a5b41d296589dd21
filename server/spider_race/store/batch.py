"""What goes into one commit of the journal."""

import asyncio
import time
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import Protocol

from spider_race.store.database import Statement, Write
from spider_race.store.generations import JournalAction


class Author(Protocol):
    """A room, as the journal sees it."""

    @property
    def race_ids(self) -> Collection[str]: ...

    def fail(self, error: Exception) -> None:
        """Tells the room that its latest writes will never be stored. It must send nothing more."""


@dataclass
class Batch:
    actions: list[JournalAction] = field(default_factory=list)
    writes: list[Write] = field(default_factory=list)
    callbacks: list[Callable[[], None]] = field(default_factory=list)
    ended: asyncio.Event = field(default_factory=asyncio.Event)
    begun: float = field(default_factory=time.perf_counter)
    stored: bool = False
    _authors: dict[int, Author] = field(default_factory=dict)  # by the `id` of each write

    @property
    def size(self) -> int:
        rows = (len(write.rows) if isinstance(write, Statement) else 1 for write in self.writes)
        return len(self.actions) + sum(rows)

    def add(self, write: Write, author: Author | None) -> None:
        if isinstance(write, Statement):
            if not write.rows or (author is None and self._try_merge(write)):
                return
            write = Statement(write.sql, list(write.rows))  # a copy, which others may extend
        self.writes.append(write)
        if author:
            self._authors[id(write)] = author

    def author_of(self, write: Write | None) -> Author | None:
        return self._authors.get(id(write))

    def withdraw(self, author: Author) -> None:
        race_ids = author.race_ids
        self.actions = [entry for entry in self.actions if entry[0] not in race_ids]
        self.writes = [write for write in self.writes if self.author_of(write) is not author]
        self._authors = {key: each for key, each in self._authors.items() if each is not author}

    def _try_merge(self, statement: Statement) -> bool:
        """Adds the rows to the last write if it has the same SQL and no author. True if so."""
        last = self.writes[-1] if self.writes else None
        if not isinstance(last, Statement) or last.sql != statement.sql or self.author_of(last):
            return False
        last.rows.extend(statement.rows)
        return True
