"""What each feature of a position costs. A player looks for the cheapest position."""

from typing import NamedTuple

from spider_race.engine.deck import SUIT_MODES


class Weights(NamedTuple):
    other_suit: float  # a card on the next rank of another suit
    wrong_rank: float  # a card that is not on the next rank: a *break*
    not_lower: float  # more, if it is as high as the card under it
    breaks_squared: float
    run_squared: float  # the length of each run in suit
    face_down: float
    face_down_squared: float
    any_face_down: float
    one_face_down: float
    on_face_down: float  # the first face-up card, if it covers one
    unknown_card: float  # in its place, one that is about to be turned
    foot_not_king: float  # the first card of a column with none face down
    king_on_cards: float
    ace_on_top: float
    one_run: float  # a column that is nothing else
    first_gap: float
    further_gap: float
    gap_to_fill: float  # in place of those two, just before a deal
    cleared_run: float
    run_over_face_down: float
    depth_root: float  # the square root of runs and face-down cards together
    king_by_face_down: float  # each face-down card of a column with a king in the way
    stacked_on_top: float  # each change of suit that lies above the last break
    no_break: float  # a column with none face down, all in descending order
    foot_by_rank: float
    other_suit_by_rank: float
    turn_by_gap: float  # these three are for the position at a line's first turn
    turn_by_rank: float  # each different rank on top of the columns
    turn_by_step: float  # each move that comes before it
    first_gap_by_deal: float  # each deal that is left


# For one, two and four suits. `scripts/tune.py weights` improves them, by CMA-ES. Games are noisy,
# so a rerun finds other weights. Those for one and four suits came from the same method, run on a
# faster copy of the search in C++ that is not in this repository.
_TUNED = {
    "other_suit": (290.1, 261.0, 183.2),
    "wrong_rank": (105.6, 77.4, 83.5),
    "not_lower": (20.8, 38.5, 23.8),
    "breaks_squared": (5.4, 5.1, 7.9),
    "run_squared": (-7.9, -6.3, -7.6),
    "face_down": (171.8, 151.0, 133.2),
    "face_down_squared": (-11.9, -2.8, 4.3),
    "any_face_down": (-46.1, -43.8, 58.9),
    "one_face_down": (32.1, 14.1, 59.2),
    "on_face_down": (310.9, 297.2, 343.9),
    "unknown_card": (-76.5, -38.7, -16.7),
    "foot_not_king": (-104.5, -103.5, -156.1),
    "king_on_cards": (171.8, 134.3, 99.3),
    "ace_on_top": (62.8, 44.6, 51.3),
    "one_run": (-57.6, -89.7, -47.3),
    "first_gap": (-252.6, -208.1, -346.5),
    "further_gap": (-132.6, -160.7, -222.1),
    "gap_to_fill": (-14.3, 4.0, 72.9),
    "cleared_run": (-987.2, -887.3, -1367.8),
    "run_over_face_down": (-15.7, -5.4, 4.2),
    "depth_root": (34.9, 71.1, 79.8),
    "king_by_face_down": (30.7, 11.5, -1.0),
    "stacked_on_top": (-11.7, -6.3, -11.9),
    "no_break": (77.9, 46.6, 12.9),
    "foot_by_rank": (0.1, -7.7, 3.8),
    "other_suit_by_rank": (-5.7, -5.4, -2.0),
    "turn_by_gap": (-74.0, -15.1, 1.1),
    "turn_by_rank": (-15.3, -12.5, -13.4),
    "turn_by_step": (9.0, 4.7, 0.7),
    "first_gap_by_deal": (33.7, 12.8, 9.7),
}

WEIGHTS = {
    suits: Weights(**{name: values[index] for name, values in _TUNED.items()})
    for index, suits in enumerate(SUIT_MODES)
}
