import pytest

OUTAGE = """({ RaceClock }, isKnownToStand, outageMs, told) => {
    const clock = new RaceClock();
    let now = 0;
    performance.now = () => now;
    const after = (ms) => ((now += ms), clock.read());
    clock.set(5000, true);
    isKnownToStand ? clock.hold() : (clock.isGuess = true);
    const during = after(outageMs);
    clock.set(told, true);
    return [during, after(0), after(3000), clock.isGuess];
}"""


@pytest.mark.parametrize(
    ("is_known_to_stand", "outage_ms", "told", "readings"),
    [
        (True, 60_000, 4000, [5000, 5000, 7000]),
        (False, 60_000, 65_000, [65_000, 65_000, 68_000]),
        (False, 2000, 5000, [7000, 7000, 8000]),
        (False, 60_000, 5000, [65_000, 5000, 8000]),
    ],
    ids=["it stands", "the page was offline", "a quick restart", "a long one"],
)
def test_the_clock_through_an_outage(in_page, is_known_to_stand, outage_ms, told, readings):
    answer = in_page(["net/race-clock"], OUTAGE, is_known_to_stand, outage_ms, told)
    assert answer == [*readings, False]
