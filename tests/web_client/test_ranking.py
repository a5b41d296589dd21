"""The page's order of players, held to cases that are written for the server and the page alike."""

import json
from pathlib import Path

CASES = json.loads((Path(__file__).parents[1] / "vectors" / "ranking.json").read_text("utf-8"))

RANK = """({ byProgress, leaderOf, placeAmong, ranked }, bests) => {
    const all = bests.map((best, seat) => ({ best, seat }));
    return {
        places: all.map((own) => placeAmong(own, all)),
        points: all.map((own) => all.filter((rival) => byProgress(rival, own) > 0).length),
        order: ranked(all).map(({ seat }) => seat),
        leader: leaderOf(all)?.seat ?? null,
    };
}"""


def test_the_page_ranks_players_as_the_server_places_them(in_page):
    for case in CASES:
        places = case["places"]
        has_leader = len(places) > 1 and places.count(1) == 1
        assert in_page(["game/ranking"], RANK, case["best"]) == {
            "places": places,
            "points": case["points"],
            # Those who are tied stay in the order of seating.
            "order": sorted(range(len(places)), key=places.__getitem__),
            "leader": places.index(1) if has_leader else None,
        }, case["name"]
