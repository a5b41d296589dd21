import json

import pytest

from spider_race.engine.deck import deck_of
from spider_race.engine.pasted_deck import deck_in
from spider_race.refusal import DetailedError

DECK = deck_of("pasted", 4)
TEXT = " ".join(DECK)
ROWS = [" ".join(DECK[first : first + 10]) for first in range(0, 104, 10)]


@pytest.mark.parametrize(
    "pasted",
    [
        [card.lower() for card in DECK],
        ",".join(DECK) + ",",
        "\ufeff" + "\r\n\r\n".join(ROWS) + "\r\n",
        "\r".join(ROWS),
        TEXT.replace(" ", "\t"),
        TEXT.replace(" ", "\u00a0"),
        TEXT.replace("T", "10"),
        TEXT.translate(str.maketrans("SHDC", "♠♥♦♣")),
        TEXT.replace("H", "♥\ufe0f"),
        json.dumps(DECK),
    ],
)
def test_a_deck_is_read_however_it_was_copied(pasted):
    assert deck_in(pasted) == (DECK, 4)


@pytest.mark.parametrize(
    ("suits", "theirs"), [(1, "H"), (1, "C"), (2, "DC"), (2, "SD"), (2, "CH"), (2, "SH")]
)
def test_a_deck_in_other_suits_is_renamed_to_ours(suits, theirs):
    deck = deck_of("pasted", suits)
    assert deck_in(" ".join(deck).translate(str.maketrans("SH"[:suits], theirs))) == (deck, suits)


@pytest.mark.parametrize(
    ("pasted", "details"),
    [
        (TEXT.replace("KS", "", 1), {"found": "103", "missing": "KS"}),
        (TEXT + " 7d", {"found": "105", "extra": "7D"}),
        (TEXT.replace("KS", "1S"), {"unknown": "1S 1S"}),
        (
            " ".join(deck_of("pasted", 1)).replace("S", "H").replace("2H", "2C", 1),
            {"found": "104", "missing": "2H", "extra": "2C"},
        ),
    ],
)
def test_a_wrong_deck_is_refused_with_what_is_missing_or_extra_in_its_own_suits(pasted, details):
    with pytest.raises(DetailedError) as refusal:
        deck_in(pasted)
    assert refusal.value.details == details
    assert all(part in str(refusal.value) for part in details.values())
