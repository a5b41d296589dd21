"""Plays, grades and reviews by the visible cards alone. It is too slow for the event loop."""
