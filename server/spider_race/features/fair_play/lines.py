"""Fingerprints of a line of play, by which a copy of it is found.

They are of positions, not of moves, so swapping two moves changes one at most.
"""

from hashlib import blake2b

import msgspec

from spider_race.engine.game import Game

# Honest players often agree on the opening, so it is left out.
OPENING_POSITIONS = 10
SHARED_BY_A_COPY = 25


def fingerprints(game: Game) -> list[int]:
    """Hashes the game's positions. They include hidden cards, so different deals never match."""
    encoded = map(msgspec.msgpack.encode, game.turning_points[OPENING_POSITIONS:])
    return [int.from_bytes(blake2b(each, digest_size=8).digest(), signed=True) for each in encoded]
