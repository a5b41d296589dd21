import pytest

EARLIER = [[0, 0, 44, 5], [10_000, 0, 43, 5], [30_000, 0, 42, 5], [90_000, 8, 0, 0]]


@pytest.mark.parametrize(
    ("hidden", "at_ms", "clock_ms", "behind_ms"),
    [(44, 0, 4000, 0), (44, 0, 14_000, 4000), (43, 6000, 7000, -4000), (43, 6000, 29_000, -1000)],
)
def test_the_gap_to_an_earlier_game(in_page, hidden, at_ms, clock_ms, behind_ms):
    script = "({ msBehind }, ...all) => msBehind(...all)"
    best = {"cleared": 0, "hidden": hidden, "at_ms": at_ms}
    assert in_page(["game/pace"], script, best, clock_ms, EARLIER) == behind_ms
