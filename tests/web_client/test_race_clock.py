def test_the_clock_stands_in_an_outage_and_does_not_go_back(in_page):
    script = """({ RaceClock }) => {
        const clock = new RaceClock();
        let now = 0;
        performance.now = () => now;
        const after = (ms) => ((now += ms), clock.read());
        clock.set(5000, true);
        clock.hold();
        const duringOutage = after(60000);
        clock.set(4000, true);
        return [duringOutage, after(0), after(3000)];
    }"""
    assert in_page(["net/race-clock"], script) == [5000, 5000, 7000]
