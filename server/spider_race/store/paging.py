"""Reads any number of rows in bounded memory, without holding up the event loop."""

from collections.abc import AsyncIterator, Sequence

from spider_race.runtime.slices import in_slices
from spider_race.store.database import Database, Row, holes

PAGE_ROWS = 200


async def pages_of(
    database: Database, sql: str, key: Sequence[str], *arguments: object
) -> AsyncIterator[Sequence[Row]]:
    """Yields the query's rows in pages, ordered by `key`: selected columns that are unique.

    Each page is a query of its own, so a row that changes meanwhile shows as it is by then.
    """
    columns, after = ", ".join(key), ""
    last: list[object] = []
    while True:
        page = f"SELECT * FROM ({sql}) AS found {after} ORDER BY {columns} LIMIT {PAGE_ROWS}"
        rows = await database.fetch(page, *arguments, *last)
        yield rows
        if len(rows) < PAGE_ROWS:
            return
        last = [rows[-1][column] for column in key]
        after = f"WHERE ({columns}) > ({holes(len(key), first=len(arguments) + 1)})"


async def in_pages(
    database: Database, sql: str, key: Sequence[str], *arguments: object
) -> AsyncIterator[Row]:
    """Yields the rows of `pages_of` one at a time."""
    async for page in pages_of(database, sql, key, *arguments):
        async for row in in_slices(page, bulk=True):
            yield row
