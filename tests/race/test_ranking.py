"""The page has its own copy of the order, and is held to the same vectors."""

import json
from pathlib import Path

import pytest

from spider_race.race.ranking import Best, Ranking, Series

VECTORS = json.loads((Path(__file__).parents[1] / "vectors" / "ranking.json").read_text())


@pytest.mark.parametrize("case", VECTORS, ids=[case["name"] for case in VECTORS])
def test_places_and_series_points_are_those_of_the_vectors(case):
    everybody = [Best(**best) for best in case["best"]]
    ranking = Ranking(best.rank for best in everybody)
    places = [ranking.place(best.rank) for best in everybody]
    assert places == case["places"]
    series = Series()
    series.add_race(dict(enumerate(places)))
    assert [series.points[player] for player in range(len(places))] == case["points"]
