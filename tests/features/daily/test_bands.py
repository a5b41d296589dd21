from random import Random

from spider_race.cli.database import opened
from spider_race.features.daily.bands import add_to_bands, count_ahead
from spider_race.store.database import Statement
from tests.support.daily import TODAY, begin_daily
from tests.support.samples import restore_sample

ATTEMPT = """
    INSERT INTO attempts (day, suits, player, room, race, by_time, by_score)
    VALUES ($1, 1, $2, $3, $4, $5, $6)
"""


async def test_the_sums_of_bands_agree_with_counting_one_by_one(any_site):
    dice, database = Random(1), any_site.database
    await begin_daily(ann := await any_site.player())
    keys = [
        (
            (dice.choice([-800, -799, 44]) << 32) + dice.randrange(dice.choice([3, 600, 200_000])),
            dice.choice([0, 2**32]) + dice.randrange(-600, 600),
        )
        for _ in range(150)
    ]
    players = [(str(number),) for number in range(len(keys))]
    where = ann.room, ann.state["room"]["race"]
    await database.commit(
        [
            Statement("INSERT INTO players (id, name, created_at) VALUES ($1, '', 0)", players),
            Statement(
                ATTEMPT, [(TODAY, *p, *where, *k) for p, k in zip(players, keys, strict=True)]
            ),
            *(add_to_bands(TODAY, 1, each, 1) for each in keys),
        ]
    )
    for index, board in enumerate(("by_time", "by_score")):
        for key in (each[index] for each in keys):
            ahead = sum(other[index] < key for other in keys)
            assert await count_ahead(database, TODAY, 1, board, key) == ahead


async def test_attempts_from_before_the_bands_are_in_them(db):
    await restore_sample(1, db)
    async with opened(db) as database:
        (old,) = await database.fetch("SELECT * FROM attempts WHERE by_time IS NOT NULL")
        stored = {tuple(row) for row in await database.fetch("SELECT * FROM daily_bands")}
    assert stored == set(add_to_bands(old["day"], 1, (old["by_time"], old["by_score"]), 1).rows)
