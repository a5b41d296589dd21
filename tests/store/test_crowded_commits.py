import asyncio

from spider_race.store.journal import Journal


async def test_a_crowds_writes_are_spread_over_commits(site, monkeypatch):
    (ann,) = await site.lobby("Ann")
    sizes, store = [], Journal._store

    async def store_noting_size(journal, batch):
        # A room's roster is written once. The room itself is written again when its deal comes.
        sizes.append(sum("INTO rosters" in getattr(write, "sql", "") for write in batch.writes))
        await asyncio.sleep(0.02)  # a slow disk, behind which the crowd gathers
        await store(journal, batch)

    monkeypatch.setattr(Journal, "_store", store_noting_size)
    rooms = await asyncio.gather(*(ann.api("/rooms", {"suits": 1}) for _ in range(30)))
    assert len({room["id"] for room in rooms}) == 30
    assert max(sizes) <= 4
    assert sum(sizes) == 30
