"""Rooms as they run: the rules joined to the clock, the store and the connections."""
