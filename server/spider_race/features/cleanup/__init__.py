"""Removes what was never used: empty lobbies, and guests who never raced."""
