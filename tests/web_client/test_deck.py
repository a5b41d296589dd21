from hashlib import sha256

from spider_race.engine.deck import deck_of


def test_the_page_hashes_as_the_server_does(in_page):
    for text in ("", "паук 🕷", *("x" * length for length in (55, 56, 63, 64, 200))):
        digest = in_page(["game/sha256"], "({ sha256 }, text) => sha256(text)", text)
        assert digest == sha256(text.encode()).hexdigest()


def test_the_page_makes_the_servers_deck_from_a_seed(in_page):
    for suits in (1, 2, 4):
        deck = in_page(["game/deck"], "({ deckOf }, suits) => deckOf('паук', suits)", suits)
        assert deck == list(deck_of("паук", suits))
