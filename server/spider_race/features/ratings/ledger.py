"""Enters each rated race in both players' histories. A verdict can void an entry, or restore it."""

from collections.abc import Sequence

from spider_race.engine.board import OPENING_HIDDEN
from spider_race.features.ratings.queries import by_player
from spider_race.features.ratings.rating import FEWEST_CARDS_TURNED, Rating, changes_of
from spider_race.race.race import Race
from spider_race.runtime.clock import DAY_MS
from spider_race.store.database import Computed, Row, Statement, Write, statement

_OPEN_ACCOUNT = """
    INSERT INTO ratings (player, suits, mu, sigma, races)
    SELECT id, CAST($2 AS INTEGER), CAST($3 AS FLOAT), CAST($4 AS FLOAT), 0
    FROM player_states WHERE id = $1 AND NOT deleted ON CONFLICT DO NOTHING
"""
_BEFORE = """
    SELECT ratings.*, (
        SELECT count(*) FROM rating_history
        WHERE player = ratings.player AND rival IN ($1, $2) AND rated_at >= $3 AND gain > 0
    ) AS wins
    FROM ratings WHERE player IN ($1, $2)
"""
# A race is entered as void. The recount in the same commit then applies it to the ratings.
_ENTER = """
    INSERT INTO rating_history
        (player, suits, number, race, mu, rival, rated_at, gain, narrowing, is_earned, is_void)
    SELECT player, suits,
           (SELECT 1 + coalesce(max(number), 0)
            FROM rating_history WHERE player = $1 AND suits = $2),
           CAST($3 AS TEXT), mu, CAST($4 AS TEXT), CAST($5 AS BIGINT),
           CAST($6 AS FLOAT), CAST($7 AS FLOAT), CAST($8 AS BOOLEAN), TRUE
    FROM ratings WHERE player = $1 AND suits = $2
"""
_TO_BE_SWITCHED = """
    SELECT entry.* FROM results AS theirs
    JOIN results AS each_one ON each_one.race = theirs.race
    JOIN rating_history AS entry ON entry.race = each_one.race AND entry.player = each_one.player
    WHERE theirs.player = $1 {of_race} AND is_void <> (
        EXISTS (SELECT 1 FROM results WHERE race = entry.race AND has_verdict)
        OR gain < 0 AND EXISTS (SELECT 1 FROM player_states WHERE id = rival AND banned)
    )
"""
# This adds and doesn't overwrite, since another node may be finishing a race of the same player.
_CHANGE = """
    UPDATE ratings SET mu = mu + $3, sigma = sigma * $4, races = races + $5
    WHERE player = $1 AND suits = $2
"""
_SHIFT = "UPDATE rating_history SET mu = mu + $3 WHERE player = $1 AND suits = $2 AND number >= $4"
_SWITCH = "UPDATE rating_history SET is_void = $3 WHERE player = $1 AND race = $2"


def enter_race(race: Race) -> list[Write]:
    race_id, suits, places, wall = race.id, race.options.suits, race.final_places(), race.ended_at
    first, second = sorted(places, key=lambda player: places[player])
    turned = {each.player: OPENING_HIDDEN - each.best.hidden for each in race.people}
    hardly_played = [player for player in places if turned[player] < FEWEST_CARDS_TURNED]
    assert wall is not None

    def entries(rows: Sequence[Row]) -> list[Statement]:
        wins = max((row["wins"] for row in rows if row["player"] == first), default=0)
        changes = changes_of(by_player(rows, suits), places, hardly_played, wins)
        return [
            statement(_ENTER, player, suits, race_id, rival, wall, *changes[player])
            for player, rival in ((first, second), (second, first))
        ]

    newcomer = Rating()
    return [
        Statement(_OPEN_ACCOUNT, [(each, suits, newcomer.mu, newcomer.sigma) for each in places]),
        Computed(statement(_BEFORE, first, second, wall - wall % DAY_MS), entries),
        recount(first, race_id),
    ]


def recount(player: str, race_id: str | None) -> Computed:
    """Voids or restores the entries of that race, or of all the player's races if it is None.

    A race with a held or struck result moves no rating. Losses to a banned player are void.
    """
    sql = _TO_BE_SWITCHED.format(of_race="AND theirs.race = $2" if race_id else "")
    return Computed(statement(sql, player, *filter(None, [race_id])), _switch_entries)


def _switch_entries(rows: Sequence[Row]) -> list[Statement]:
    change, shift, switch = Statement(_CHANGE, []), Statement(_SHIFT, []), Statement(_SWITCH, [])
    for row in rows:
        sign = 1 if row["is_void"] else -1
        whose, gain = (row["player"], row["suits"]), sign * row["gain"]
        change.rows.append((*whose, gain, row["narrowing"] ** sign, sign * int(row["is_earned"])))
        shift.rows.append((*whose, gain, row["number"]))
        switch.rows.append((row["player"], row["race"], not row["is_void"]))
    return [change, shift, switch] if rows else []
